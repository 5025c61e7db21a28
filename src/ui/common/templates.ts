import { systemPath } from "../../platform/system";

/** Every file under `templates`, filled in by the build. */
declare const __TEMPLATES__: string[];

let loading: Promise<unknown> | undefined;

/** The address of a template, from a name such as `play/form-row`. */
export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

/** Makes every template a partial, named as in `{{> ms/play/form-row}}`. */
export function loadPartials(): Promise<unknown> {
  const names = __TEMPLATES__.map((file) => file.replace(".hbs", ""));
  return (loading ??= foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(names.map((name) => [`ms/${name}`, templatePath(name)])),
  ));
}

/** HTML for anywhere that is not one of our windows: a card, the token HUD, a core dialog. */
export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
