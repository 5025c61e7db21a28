import { isNewerWorld } from "../models/formats";
import { isSource, type Source } from "../platform/documents";
import { hasNewerEffects } from "../platform/effects";
import { t } from "../platform/language";
import { notify } from "../platform/notify";
import { isOneOf, LIMITS } from "../rules/numbers";

function refusalOf(source: Source): string | null {
  if (isNewerWorld()) return t("World.noImport");
  const savedOn = Number.parseInt(String(foundry.utils.getProperty(source, "_stats.coreVersion")));
  if (savedOn > game.release.generation || hasNewerEffects(source))
    return t("World.newerFoundry", { name: String(source.name) });
  const forms = [source.items].flat().filter((item) => isSource(item) && isOneOf(["form", "shape"], item.type));
  return forms.length > LIMITS.forms ? t("Refused.tooManyForms", { limit: LIMITS.forms }) : null;
}

/** Checks the file of an actor or item for Import Data, which only a throw stops. */
export function admitImport(source: Source): void {
  const refusal = refusalOf(source);
  if (!refusal) return;
  notify("warn", refusal);
  throw new Error(refusal);
}
