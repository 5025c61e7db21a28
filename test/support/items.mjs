// Ways to work an item's sheet as a user does.

/** Shows the sheet of the item that a macro expression gives, in place of any other item's. */
export async function openItem(seat, expression) {
  await seat.macro(`
    for (const app of [...foundry.applications.instances.values()]) if ("item" in app) await app.close();
    await (${expression}).sheet.render({ force: true });`);
  return editorIn(seat);
}

/** The item sheet that is open. Controls are found by their accessible names, and each step waits for the table. */
export function editorIn(seat) {
  const root = seat.locator(".ms-item-sheet");
  const within = (scope) => {
    const control = (role, name) => scope.getByRole(role, { name, exact: role !== "checkbox" });
    const step = (work) => work.then(() => seat.table.idle());
    return {
      root,
      control,
      group: (name) => within(scope.getByRole("group", { name, exact: true })),
      click: (name) => step(control("button", name).click()),
      tick: (name) => step(control("checkbox", name).click()),
      choose: (name, label) => step(control("combobox", name).selectOption({ label })),
      async type(name, text) {
        await control("textbox", name).fill(text);
        await step(control("textbox", name).blur());
      },
    };
  };
  return {
    ...within(root.locator(".tab.active")),
    header: within(root.locator(".ms-item-header")),
    tab: (name) => root.locator(".ms-tabs").getByRole("button", { name }).click(),
  };
}

/** Answers the dialog that asks for the name of a new form, shape or part. */
export async function giveName(seat, name) {
  const input = seat.locator(".ms-item-prompt").getByRole("textbox");
  await input.fill(name);
  await input.press("Enter");
  await seat.table.idle();
}
