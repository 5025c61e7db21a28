import { t } from "../../platform/language";

/** Says what is wrong with a control, beside it, or with no text takes that back. */
export function complain(control: HTMLInputElement, text = ""): void {
  const message = control.parentElement?.querySelector(".ms-error");
  if (message) message.textContent = text;
  control.ariaInvalid = text ? "true" : null;
}

/**
 * The number in an input of the partial `ms/common/number`. A blank one gives its default, which may be `null`. Anything
 * else that is not a number in range gives `undefined`, and a message beside the input.
 */
export function readNumber(input: HTMLInputElement): number | null | undefined {
  const { min = "", max = "", initial, decimal } = input.dataset;
  const typed = input.value.trim().replace("−", "-");
  const value = Number(typed);
  const [least, most] = [Number(min || -Infinity), Number(max || Infinity)];
  let problem = "";
  if (typed && !(decimal ? /^[+-]?\d*\.?\d+$/ : /^[+-]?\d+$/).test(typed))
    problem = t(decimal ? "Number.notNumber" : "Number.notWhole", { typed });
  else if (typed && value < least) problem = t("Number.tooLow", { least });
  else if (typed && value > most) problem = t("Number.tooHigh", { most });
  complain(input, problem);
  if (problem) return undefined;
  return typed ? value : initial ? Number(initial) : null;
}
