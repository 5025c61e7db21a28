import type { AppOptions } from "../../platform/apps";
import { chosenVisibility, VISIBILITIES } from "../../platform/chat";
import { say } from "../../platform/language";
import { notify } from "../../platform/notify";
import type { Check } from "../../rules/check";
import { GAMES, oddsOf } from "../../rules/games";
import { tell } from "../common/feedback";
import { readControl } from "../common/fields";
import { FormWindow } from "../common/form-window";
import { readNumber } from "../common/numbers";
import { partsOf } from "../common/templates";
import { type Choices, consider, type Gesture, type Proposal, type Propose } from "./proposal";

/** By actor. Each has one dialog at a time, and takes no click while the last is being carried out. */
const dialogs = new WeakMap<object, Promise<RollDialog>>();
const busy = new WeakSet();

async function exclusively<Value>(subject: object, work: () => Promise<Value>): Promise<Value | false> {
  if (busy.has(subject)) return false;
  busy.add(subject);
  return work().finally(() => busy.delete(subject));
}

/** The one dialog for shifts, rolls, attacks and the pack. It shows a proposal, made afresh at every change. */
class RollDialog extends FormWindow {
  static override DEFAULT_OPTIONS: AppOptions = { classes: ["ms-dialog"] };
  static override PARTS = partsOf("play/dialog-", "lines", "fields", "outcome");

  readonly #choices: Choices = { visibility: chosenVisibility() };
  readonly #tuning = { switches: {} };
  /** The roll as it was first shown, which is what a blank field means. */
  #untuned: Check | null | undefined;
  #confirmed = false;

  constructor(
    private readonly subject: Actor | User,
    private readonly propose: Propose,
  ) {
    super();
  }

  override get title(): string {
    return this.subject.name;
  }

  override refresh(): void {
    void this.render(this.#untuned ? { parts: ["lines", "outcome"] } : {});
  }

  protected override async _prepareContext(options: object): Promise<object> {
    await super._prepareContext(options);
    const proposal = await this.#proposal();
    const { check } = proposal;
    return {
      lineage: this.subject instanceof Actor && this.subject.type,
      choices: this.#choices,
      modes: VISIBILITIES,
      untuned: (this.#untuned ??= check),
      ...(check && { lines: check.lines, controls: GAMES[check.game].controls, odds: oddsOf(check) }),
      ...proposal,
    };
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    // It may have grown past the foot of the screen.
    this.setPosition({});
  }

  protected override onInput(control: HTMLInputElement): void {
    const { name, dataset } = control;
    const value = readControl(control);
    if (value === undefined) return;
    if (dataset.line) Object.assign(this.#tuning.switches, { [dataset.line]: value });
    else if (control.closest(".ms-tuning")) Object.assign(this.#tuning, { [name]: value });
    else this.#choices[name] = control.value;
    this.refresh();
  }

  protected async confirm(): Promise<void> {
    await exclusively(this.subject, async () => {
      const numbers = [...this.element.querySelectorAll<HTMLInputElement>("input[data-number]")];
      const [wrong] = numbers.filter((input) => readNumber(input) === undefined);
      const { check, refused, run } = await this.#proposal();
      if (check && wrong) wrong.focus();
      else if (run && !refused && !this.#confirmed) {
        this.#confirmed = true;
        void this.close();
        await tell(run({ visibility: VISIBILITIES.find((mode) => mode === this.#choices.visibility) }));
      }
    });
  }

  #proposal(): Promise<Proposal> {
    return consider(this.propose, this.#choices, this.#tuning);
  }
}

/** Carries a proposal out at once, or opens the dialog on it. Resolves to false if it was refused or ignored. */
export async function offer(subject: Actor | User, propose: Propose, gesture?: Gesture): Promise<boolean> {
  // The second click of a double click.
  if ((gesture?.detail ?? 0) > 1) return false;
  const offered = await exclusively(subject, async () => {
    const { refused, avoidable, free, asks, run } = await consider(propose);
    if (refused && !avoidable) {
      notify("warn", say(refused));
      return false;
    }
    void dialogs.get(subject)?.then((last) => last.close());
    dialogs.delete(subject);
    if (run && !refused && !asks && (free || gesture?.shiftKey)) return !(await tell(run())).refused;
    dialogs.set(subject, new RollDialog(subject, propose).render({ force: true }));
    return true;
  });
  // Waited for out here, so that a click on another form meanwhile replaces the dialog instead of being lost.
  await dialogs.get(subject);
  return offered;
}
