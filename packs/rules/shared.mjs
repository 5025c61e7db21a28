import { WORST } from "../../src/rules/track";
import { DEFAULTS } from "../../src/rules/world";
import { heading, list, paragraphs, range, table } from "./html.mjs";
import { severity } from "./werewolves.mjs";

const clock = (hour) => `${String(hour).padStart(2, "0")}:00`;

export const startPage = () => [
  paragraphs(
    "One world can hold three lineages of shapeshifter: Garou, Uratha and Calatin-style magi. Each rolls and suffers " +
      "by its own game. These pages sum up what the system automates, with its own rulings where a source is silent. " +
      "They do not replace the books.",
  ),
  heading("A first shift"),
  list(
    "Drag a character from the Ready Characters compendium onto a scene, and make a player its owner.",
    "Right-click the token and click a form. The dialog shows the roll and its exact chance.",
    "Target a token from the Foes compendium, and click a weapon on the character's sheet.",
  ),
  heading("Credits"),
  paragraphs(
    "This is unofficial fan work. The Garou follow Shadowfall, a World Anvil setting, and the Uratha follow Werewolf: " +
      "The Forsaken, first edition. The magi follow “The Shapeshifter”, Niall Christie's article for Ars Magica. " +
      "The pictures are from game-icons.net, under CC BY 3.0. CREDITS.md in the system's folder names the artists.",
  ),
];

export const crossoverPage = (t) => [
  paragraphs(
    "The attacker rolls by its own rules, and the victim suffers by its own. Between werewolves a wound keeps its " +
      "rank, not its name.",
  ),
  table(
    ["Rank", "Light", "Middle", "Worst"],
    ["garou", "uratha"].map((game) => [t(`Game.${game}`), ...range(0, WORST).map((rank) => severity(t, game, rank))]),
  ),
  list(
    `One werewolf point is ${DEFAULTS.conversionRate} points of Ars Magica damage before Soak. The other way, divide, ` +
      "round down and use the middle rank. Defense converts at the same rate, which is a world setting.",
    "A point taken on a full track raises the lightest wound by one step, or to its own rank if that is worse.",
    "A full track with no light wound means unconscious. A track of only the worst means dead.",
    "One tracker holds everyone. A form's Initiative takes effect at the next round.",
  ),
  heading("The sky"),
  list(
    `The moon's cycle is ${DEFAULTS.cycleDays} days of world time. A GM can set its phase, or pin it.`,
    `The sun rises at ${clock(DEFAULTS.sunriseHour)} and sets at ${clock(DEFAULTS.sunsetHour)}. These are world settings, as the cycle is.`,
  ),
  heading("The end of a scene"),
  paragraphs(
    "A scene of play ends when the GM says so, or with its combat. Frenzy and Death Rage end, Soak Tokens refill, " +
      "and Garou heal.",
  ),
];
