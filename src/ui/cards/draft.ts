import { focusedIn } from "../../platform/apps";

type Control = HTMLInputElement & Partial<Pick<HTMLDetailsElement, "open">>;

function controlsOf(root: ParentNode): Control[] {
  return [...root.querySelectorAll<Control>("[data-key]")];
}

/** Notes what the user has chosen, typed, opened and focused on a card. The result puts that on a new drawing of it. */
export function draftOf(root: HTMLElement): (next: HTMLElement) => void {
  const before = controlsOf(root);
  const focused = focusedIn(root);
  const section = focused?.closest<HTMLElement>(".ms-passage") ?? before[0];
  return (next) => {
    const twins = new Map(controlsOf(next).map((control) => [control.dataset.key, control]));
    for (const old of before) {
      const twin = twins.get(old.dataset.key);
      if (twin && old.open) twin.open = true;
      if (twin?.tagName !== "INPUT") continue;
      if (old.value !== old.defaultValue) twin.value = old.value;
      // A choice that is no longer offered leaves the default one checked.
      if (old.checked !== old.defaultChecked && (old.checked || old.type !== "radio")) twin.checked = old.checked;
    }
    // When the control has gone, as a button does once it is used, the keyboard stays on its part of the card.
    if (focused) (twins.get(focused.dataset.key) ?? twins.get(section?.dataset.key))?.focus({ preventScroll: true });
  };
}
