import { line } from "../../src/rules/check";
import { GAMES } from "../../src/rules/games";
import { GAROU_LADDER } from "../../src/rules/garou/forms";
import { SHIFT_DIFFICULTY } from "../../src/rules/garou/garou";
import { PLAIN_LADDER_FORM } from "../../src/rules/ladder";
import { URATHA_LADDER } from "../../src/rules/uratha/forms";
import { AUSPICE_MOONS, ESSENCE_PER_TURN, MOST_ESSENCE } from "../../src/rules/uratha/traits";
import { heading, joined, list, paragraphs, percent, range, signed, table } from "./html.mjs";

const FIGURES = { add: signed, multiply: (factor) => `×${factor}`, override: String };

export function severity(t, game, rank) {
  return rank < 0 ? null : t(`Severity.${game}.${GAMES[game].severities[rank]}`);
}

/** A column for each form. `rows` maps the lineage's own headings to their cell for a form. */
function ladderTable(t, { modifiers, standard }, rows) {
  const forms = standard.map((form) => ({ ...PLAIN_LADDER_FORM, ...form }));
  const used = modifiers.filter(({ id }) => forms.some((form) => id in form.modifiers));
  const cells = {
    ...Object.fromEntries(
      used.map(({ id, operation }) => [
        t(`Trait.${id}`),
        (form) => (id in form.modifiers ? FIGURES[operation](form.modifiers[id]) : null),
      ]),
    ),
    ...rows,
    "Cannot use": ({ cannotUse }) => joined(cannotUse.map((limit) => t(`Limit.${limit}`))),
    Token: ({ footprint }) => footprint && `${footprint}×${footprint}`,
  };
  return table(
    ["Form", ...forms.map(({ identifier }) => t(`Form.${identifier}.name`))],
    Object.entries(cells).map(([label, cell]) => [label, ...forms.map(cell)]),
  );
}

function oddsTable(game, target) {
  const pools = range(1, 10);
  const { defaults, odds } = GAMES[game];
  const chance = (dice) => percent(odds({ ...defaults, game, target, lines: [line("pool", dice)] }).success);
  return table(["Dice", ...pools], [["Chance", ...pools.map(chance)]]);
}

export const garouPage = (t) => [
  paragraphs(
    "Roll a pool of d10s. Each 6 or more is a success, and each pair of 10s adds two more. A point of Willpower " +
      "rerolls up to three dice, but not on a test that rolls Willpower.",
  ),
  heading("Forms"),
  paragraphs("Each bonus is added to the Homid value, never to another form's."),
  ladderTable(t, GAROU_LADDER, {
    "Attacks deal": ({ rank }) => severity(t, "garou", rank),
    "Worst harm to a spirit": ({ spiritRank }) => severity(t, "garou", spiritRank),
    "Counts as": ({ creatureClass }) => t(`CreatureClass.${creatureClass}`),
    "Witnesses suffer": ({ dread, disguisable }) =>
      dread === "none" ? null : t(`Dread.${dread}`) + (disguisable ? ", unless disguised" : ""),
    Speech: ({ identifier }) => t(`Form.${identifier}.speech`),
  }),
  heading("Shifting"),
  list(
    `Roll Primal Urge + current Willpower for ${SHIFT_DIFFICULTY} successes, with one die fewer for each form skipped.`,
    "Breed form needs no roll. Nor does any form if you spend 1 Rage, though you cannot spend your last point.",
    "A shift takes the Turn even when it fails. It is loud, and ruins clothing.",
    "At 0 Rage, or when incapacitated, a Garou returns to breed form.",
    "Frenzy forces Crinos, and no other shift is possible until it ends.",
  ),
  oddsTable("garou", SHIFT_DIFFICULTY),
  heading("Soak Tokens and wounds"),
  list(
    "Soak Tokens refill at the start of each of your Turns and on entering a form. They are never saved up.",
    "Right after a hit, each token lowers one point by one step. No point is lowered twice, or below Superficial.",
    "No token helps against silver.",
    "Health is Stamina + 3. A full track costs two dice on Physical pools.",
    "An attack must roll more successes than the target's Defense, and deals the difference plus the weapon's rating.",
    "When a scene ends, each dot of breed-form Stamina clears a Superficial wound, or else eases an Aggravated one.",
  ),
];

export const urathaPage = (t) => [
  paragraphs(
    "Roll a pool of d10s. Each 8 or more is a success, a 10 is rolled again, and five successes are exceptional. " +
      "With no dice left, roll one chance die: only a 10 succeeds, and a 1 is a dramatic failure. " +
      "A point of Willpower adds three dice.",
  ),
  heading("Forms"),
  paragraphs(
    "Each modifier is added to the Hishu value, and no trait falls below 1. Health, Initiative, Defense and Speed " +
      "follow from the changed traits; the row for Speed is what the form's build adds on top.",
  ),
  ladderTable(t, URATHA_LADDER, {
    "Natural weapons": ({ weapons }) => joined(weapons.map(({ name, rating }) => `${t(`Weapon.${name}`)} +${rating}`)),
    "Lunacy: a witness's Willpower": ({ dread, lunacyModifier }) => (dread === "none" ? null : `+${lunacyModifier}`),
  }),
  heading("Shifting"),
  list(
    "Roll Hishu Stamina + Survival + Primal Urge as an instant action. One success reaches any form.",
    "The shift is reflexive on an exceptional success, or with no roll for 1 Essence.",
    "It is reflexive and free under your auspice moon, and whenever you return to Hishu.",
    "Gauru lasts Hishu Stamina + Primal Urge turns. Death Rage forces it, with no limit.",
    "An Uratha who is knocked out or killed returns to Hishu at once.",
  ),
  oddsTable("uratha", 1),
  table(
    ["Auspice", "Moon"],
    Object.entries(AUSPICE_MOONS).map(([auspice, phase]) => [t(`Auspice.${auspice}`), t(`Phase.${phase}`)]),
  ),
  table(
    [t("Trait.primalUrge"), ...range(1, MOST_ESSENCE.length)],
    [
      ["Most Essence", ...MOST_ESSENCE],
      ["Essence a turn", ...ESSENCE_PER_TURN],
    ],
  ),
  heading("Wounds"),
  list(
    "Wounds in boxes that vanish with a form are carried back, and worsen the lightest ones. This can kill.",
    "A wound in each of the last three boxes means −1, −2 and −3 to pools and Speed. Gauru ignores this.",
    "One bashing wound heals at the start of each turn, or one lethal wound for 1 Essence.",
    "Silver deals aggravated damage.",
    "An attack loses a die for each point of Defense and armor, and each success is a wound. Guns ignore Defense.",
  ),
];
