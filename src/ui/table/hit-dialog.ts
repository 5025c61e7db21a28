import { dealHits } from "../../actions/hits";
import { heal } from "../../actions/harm";
import { type Target, targetsOf } from "../../actions/targets";
import { creatureOf } from "../../models/actors/actor-model";
import type { AppOptions, RenderOptions } from "../../platform/apps";
import { PREFIX, t } from "../../platform/language";
import { notify } from "../../platform/notify";
import { GAMES } from "../../rules/games";
import { LIMITS } from "../../rules/numbers";
import type { Hit } from "../../rules/wounds";
import { tell } from "../common/feedback";
import { FormWindow } from "../common/form-window";
import { partsOf } from "../common/templates";
import { readHit } from "./hit-fields";

/** Each gets a card of its own, since a foe's is for the GM alone. Resolves to whether anyone was healed. */
async function healAll(patients: (Target & { hit: Hit })[]): Promise<boolean> {
  let healed = false;
  for (const { actor, name, hit } of patients) {
    const { ok, refused } = await heal(actor, hit.amount, hit.rank);
    if (refused) notify("warn", t("Hit.refused", { name, refused }));
    healed ||= ok;
  }
  return healed;
}

/** Deals a hit or heals. The games share no words for wounds, so the targets of each have their own figures. */
class HitDialog extends FormWindow {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["ms-hit-dialog"],
    position: { width: 380 },
    window: { title: `${PREFIX}.Hit.title`, icon: "fa-solid fa-burst" },
  };
  static override PARTS = partsOf("table/hit-", "dialog");

  readonly #groups;

  constructor(targets: Target[]) {
    super();
    this.#groups = Object.values(GAMES)
      .map(({ id, severities }) => ({
        game: id,
        severities,
        targets: targets.filter(({ actor }) => creatureOf(actor)?.game.id === id),
      }))
      .filter((group) => group.targets.length);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    return { ...(await super._prepareContext(options)), groups: this.#groups, most: LIMITS.hit };
  }

  protected async confirm(from: HTMLElement | null): Promise<void> {
    const { element } = this;
    const read = [...element.querySelectorAll("[data-game]")].map((fields) => readHit(fields, element));
    if (read.includes(undefined)) return;
    const hits = read.flatMap((hit, at) => (hit && this.#groups[at]?.targets.map((each) => ({ ...each, hit }))) ?? []);
    if (from?.matches("[data-heal]") ? await healAll(hits) : (await tell(dealHits(hits))).ok) await this.close();
  }
}

/** Opens the dialog for these actors, or else for the tokens that the user has targeted, or else selected. */
export function openHitDialog(actors?: Actor[]): void {
  const tokens = game.user.targets.size ? [...game.user.targets] : (canvas.tokens?.controlled ?? []);
  const targets =
    actors?.map((actor) => ({ actor, name: actor.token?.name ?? actor.name, img: actor.img ?? "" })) ??
    targetsOf(tokens.map((token) => token.document));
  if (targets.length) void new HitDialog(targets).render({ force: true });
  else notify("warn", t("Refused.noTargets"));
}
