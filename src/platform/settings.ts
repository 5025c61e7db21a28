import type { Field } from "./fields";
import { PREFIX } from "./language";
import { SYSTEM_ID } from "./system";

interface UntypedSettings {
  register(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

function store(): UntypedSettings {
  return game.settings;
}

/** A world setting. One that is shown has its name and hint under `Settings.<key>`. */
export class Setting<Value> {
  constructor(
    private readonly key: string,
    private readonly field: () => Field<Value>,
    private readonly options: { hidden?: boolean; onChange?: () => void } = {},
  ) {}

  register(): void {
    const { key, options } = this;
    const type = this.field();
    const labels = options.hidden
      ? {}
      : { name: `${PREFIX}.Settings.${key}.name`, hint: `${PREFIX}.Settings.${key}.hint` };
    const initial: unknown = type.getInitialValue({});
    store().register(SYSTEM_ID, key, {
      ...labels,
      scope: "world",
      config: !options.hidden,
      type,
      default: initial,
      onChange: options.onChange,
    });
  }

  get value(): Value {
    return store().get(SYSTEM_ID, this.key) as Value;
  }

  async set(value: Value): Promise<void> {
    await store().set(SYSTEM_ID, this.key, value);
  }
}
