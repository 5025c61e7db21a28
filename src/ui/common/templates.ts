import type { Parts } from "../../platform/apps";
import { systemPath } from "../../platform/system";

/** Every file under `templates`, filled in by the build. */
declare const __TEMPLATES__: string[];

let loading: Promise<unknown> | undefined;

/** The address of a template, from a name such as `play/form-row`. */
export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

/** A window's parts, whose templates are named by a prefix and the part. Each keeps its scroll position. */
export function partsOf(prefix: string, ...ids: string[]): Parts {
  return Object.fromEntries(ids.map((id) => [id, { template: templatePath(prefix + id), scrollable: [""] }]));
}

/** Makes every template a partial, named as in `{{> ms/play/form-row}}`. */
export function loadPartials(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(
      __TEMPLATES__.map((file) => [`ms/${file.replace(".hbs", "")}`, systemPath(`templates/${file}`)]),
    ),
  ));
}

/** HTML for anywhere that is not one of our windows: a card, the token HUD, a core dialog. */
export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
