// What must hold of one actor, whatever happens to it. The figures are the rule pages', and nothing here asks the system.

/** Strength's bonus, and the token's footprint where the form sets one. */
const FORMS = {
  homid: [0],
  glabro: [2],
  crinos: [4, 2],
  hispo: [3],
  lupus: [0],
  hishu: [0],
  dalu: [1],
  gauru: [3, 2],
  urshul: [2],
  urhan: [0],
  own: [0],
  wolf: [0],
  bear: [4, 2],
  raven: [-3],
};
const NATIVE = { garou: "homid", uratha: "hishu", calatin: "own" };
const TRAITS = ["attributes", "skills", "primalUrge", "characteristics", "size", "bonus", "shape"];

function flatten(value, path) {
  if (typeof value !== "object") return value === undefined ? [] : [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, `${path}.${key}`));
}

const traitsOf = (stored) => new Map(TRAITS.flatMap((key) => flatten(stored[key], key)));

/**
 * A `sturdy` actor has a track too long to fill and is never healed, so its wounds count the hits that have landed.
 * The others are knocked out, killed and mended all the time.
 */
export class Model {
  /** The values that each trait has been asked to take since the last rest. */
  #asked = new Map();
  #dealt = new Map();
  #landed = new Map();
  /** Each state since the last rest. A write may follow from any of them, as its client may be behind. */
  #states = [];
  #traits;
  #ownTokens;

  constructor(role, seen, fail) {
    Object.assign(this, role, { fail: (text) => fail(`${role.name}: ${text}`) });
    this.#traits = traitsOf(seen.stored);
    this.#ownTokens = seen.tokens;
  }

  ask(path, value) {
    this.#asked.set(path, [...(this.#asked.get(path) ?? []), value]);
  }

  dealt({ id, amount }, at) {
    this.#dealt.set(id, { amount, at });
  }

  /** Takes in the actor's state after a write. With `own`, the write was to this actor. */
  stored({ form, soakTokens, health, turns, undo }, own) {
    const round = turns.at(-1)?.round ?? 0;
    const now = { form, round, tokens: soakTokens?.value ?? 0, bashing: health?.bashing ?? 0, undoable: !!undo.id };
    const follows = (before) => {
      const newTurn = Number(now.round > before.round);
      const refilled = now.form === before.form && now.tokens > before.tokens;
      const regenerated = this.sturdy ? before.bashing - now.bashing : 0;
      return (before.undoable && !now.undoable) || (Number(refilled) <= newTurn && regenerated <= newTurn);
    };
    if (own && !this.#states.some(follows)) this.fail(`round ${round} has refilled twice`);
    this.#states.push(now);
  }

  /** What must hold as soon as everything is at rest. */
  rest({ stored, prepared, worn }) {
    const { form } = stored;
    const expected = form === "own" ? [] : [form];
    if (String(worn) !== String(expected)) this.fail(`is in ${form}, with the effects of [${worn}]`);
    const strength = ({ attributes, characteristics }) => attributes?.strength ?? characteristics.str;
    if (strength(prepared) !== strength(stored) + FORMS[form][0])
      this.fail(`has Strength ${strength(prepared)} in ${form}, from ${strength(stored)}`);

    const traits = traitsOf(stored);
    for (const [path, value] of traits) {
      const before = this.#traits.get(path);
      if (value !== before && !this.#asked.get(path)?.includes(value))
        this.fail(`${path} has drifted from ${before} to ${value}`);
    }
    this.#traits = traits;
    this.#asked.clear();
    this.#countHits(stored);
    this.#states = [];
    this.stored(stored, false);
  }

  #countHits({ claims: { taken, cutoff }, health }) {
    const ids = new Set(taken.map(({ id }) => id));
    if (ids.size < taken.length) this.fail("has taken a hit twice");
    // A hit that leaves the record has been undone, unless it is older than the record reaches.
    for (const [id, { at }] of this.#landed) if (!ids.has(id) && at > cutoff) this.#landed.delete(id);
    for (const id of ids) this.#landed.set(id, this.#dealt.get(id));
    for (const [id, { at }] of [...this.#dealt].slice(-3))
      if (!this.#landed.has(id) && at <= cutoff) this.fail("has a recent hit that is neither landed nor open");
    if (!this.sturdy) return;
    const wounds = (health.superficial ?? 0) + health.aggravated + health.lethal;
    const dealt = [...this.#landed.values()].reduce((sum, { amount }) => sum + amount, 0);
    if (wounds !== dealt) this.fail(`has ${wounds} wounds from hits that come to ${dealt}`);
  }

  /** What a lost write may leave wrong, and the next action must mend. */
  blemish({ stored, statuses, tokens }) {
    const { form, felled, frenzy, rage } = stored;
    const size = FORMS[form][1];
    const native = form === NATIVE[this.type];
    const matches = (token, at) => {
      const own = this.#ownTokens[at];
      if (native) return token === own;
      // A shape's footprint is its compendium's business.
      const footprint = this.type === "calatin" ? "" : size ? `${size}x${size}` : own.split(" ")[1];
      return token.includes(`/${form}.svg ${footprint}`);
    };
    if (!tokens.every(matches)) return `is in ${form}, with tokens ${tokens}`;
    const down = statuses.includes("unconscious") || statuses.includes("dead");
    if (this.type !== "calatin" && !native && (down || rage?.value === 0)) return `has not been forced out of ${form}`;
    if ((felled && !statuses.includes(felled)) || !!frenzy !== statuses.includes("frenzy"))
      return `has the statuses [${statuses}]`;
    return null;
  }
}
