import { dealHits, heal, type Target, targetsOf } from "../../actions/harm";
import { creatureOf } from "../../models/actors/actor-model";
import { type AppOptions, type Parts, type RenderOptions } from "../../platform/apps";
import { PREFIX, t } from "../../platform/language";
import { notify } from "../../platform/notify";
import { GAMES } from "../../rules/games";
import { LIMITS } from "../../rules/numbers";
import type { Hit } from "../../rules/wounds";
import { BaseApp } from "../common/apps";
import { tell } from "../common/feedback";
import { templatePath } from "../common/templates";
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
class HitDialog extends BaseApp {
  static override DEFAULT_OPTIONS: AppOptions = {
    tag: "form",
    classes: ["ms-hit-dialog"],
    position: { width: 380 },
    window: { title: `${PREFIX}.Hit.title`, icon: "fa-solid fa-burst" },
  };
  static override PARTS: Parts = { body: { template: templatePath("table/hit-dialog") } };

  #busy = false;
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

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLInputElement>("[data-number]")?.focus();
  }

  protected override async _onSubmitForm(_config: object, event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { element } = this;
    const read = [...element.querySelectorAll("[data-game]")].map((fields) => readHit(fields, element));
    if (this.#busy || read.includes(undefined)) return;
    const hits = read.flatMap((hit, at) => (hit && this.#groups[at]?.targets.map((each) => ({ ...each, hit }))) ?? []);
    this.#busy = true;
    try {
      const done = event.submitter?.matches("[data-heal]") ? await healAll(hits) : (await tell(dealHits(hits))).ok;
      if (done) await this.close();
    } finally {
      this.#busy = false;
    }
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
