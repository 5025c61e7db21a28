import { focusedIn } from "../../platform/apps";

function identity({ tagName, attributes }: Element): string {
  const marks = [...attributes].filter(({ name }) => /^(name|data-(?!tooltip))/.test(name));
  return [tagName, ...marks.map(({ name, value }) => name + value)].join();
}

/** Saving one field redraws a sheet while the next is half typed. That text stays, unless the stored value has changed. */
function carryTyping(old: HTMLInputElement | null, next: HTMLInputElement | null): void {
  if (!next || next === old || old?.type !== "text" || next.name !== old.name || next.defaultValue !== old.defaultValue)
    return;
  next.value = old.value;
  next.setSelectionRange(old.selectionStart, old.selectionEnd);
  // The browser reports no change for text that a script put there.
  next.onblur = () => next.value !== next.defaultValue && next.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Redraws part of the page and gives the keyboard back to the same control. Core does that only for one with a name. */
export function keepingFocus(root: HTMLElement, redraw: () => void): void {
  const focused = focusedIn(root);
  const alike = (): HTMLElement[] =>
    [...root.querySelectorAll<HTMLElement>("button, input, select, summary")].filter(
      (control) => focused && identity(control) === identity(focused),
    );
  const at = focused ? alike().indexOf(focused) : -1;
  // Chrome reports a change in a field that is removed while it is being typed in.
  const hush = (event: Event): void => {
    event.stopPropagation();
  };
  focused?.addEventListener("change", hush);
  redraw();
  focused?.removeEventListener("change", hush);
  if (at >= 0 && !focusedIn(root))
    alike()
      .slice(0, at + 1)
      .at(-1)
      ?.focus({ preventScroll: true });
  carryTyping(focused, focusedIn(root));
}
