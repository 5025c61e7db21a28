import { say, t } from "../../platform/language";
import { type Phrase, signed } from "../../rules/text";
import { fieldView } from "./fields";

interface Call<Hash> {
  hash: Hash;
  data: { root: { document: Actor | Item } };
}

/** A helper whose arguments are the steps of a key or a path. Handlebars adds the call itself as the last. */
function dotted<Hash>(helper: (path: string, call: Call<Hash>) => unknown): Handlebars.HelperDelegate {
  const isCall = (step: unknown): step is Call<Hash> => step instanceof Object && "hash" in step;
  return (...args: unknown[]) => {
    const call = args.pop();
    return isCall(call) && helper(args.join("."), call);
  };
}

/** More than this many marks are not countable at a glance, and a bad import must not draw a million. */
const MOST_MARKS = 60;

/** A row of dots or pips. Those between `base` and `value` are the form's doing. */
function marks(value: number, max: number, base?: number): { at: number; state: string }[] {
  const own = base ?? value;
  return Array.from({ length: Math.min(MOST_MARKS, Math.max(max, value, own)) }, (_, index) => {
    const at = index + 1;
    return { at, state: at <= value ? (at <= own ? "on" : "gained") : at <= own ? "lost" : "off" };
  });
}

/** The outline that goes with one of the system's own pictures. Any other picture has none. */
function silhouette(img?: string): string | undefined {
  return img?.match(/^systems\/many-shapes\/assets\/tokens\/[\w-]+\.svg$/)?.[0].replace("tokens", "icons");
}

/** Each gives plain text or data, so Handlebars escapes whatever is shown. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    /** `{{ms-t "Birth" breed}}` joins its arguments into a key. Named arguments fill the placeholders. */
    "ms-t": dotted<Phrase["data"]>((key, { hash }) => t(key, hash)),
    "ms-say": say,
    "ms-signed": signed,
    "ms-marks": marks,
    "ms-silhouette": silhouette,
    /** `(ms-field "system.abilities" @index "score" label=…)` gives the context of the partial `ms/common/field`. */
    "ms-field": dotted<{ choices?: string }>((path, { hash, data }) => ({
      ...fieldView(data.root.document, path, hash.choices),
      ...hash,
    })),
  });
}
