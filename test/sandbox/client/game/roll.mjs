import { getProperty } from "../../common/objects.mjs";
import { link, v14 } from "../link.mjs";
import { refuse, strictClass } from "../strict.mjs";

function throwDie(faces) {
  const result = link.state.faces.shift() ?? Math.floor(link.state.random() * faces) + 1;
  if (!Number.isInteger(result) || result < 1 || result > faces)
    refuse(`a d${faces} cannot show the queued face ${result}.`);
  return { result, active: true };
}

export class Die {
  constructor({ number = 1, faces = 6, results = [], options = {} } = {}) {
    Object.assign(this, { number, faces, results, options });
  }
  get values() {
    return this.results.map(({ result }) => result);
  }
  get total() {
    return this.values.reduce((sum, value) => sum + value, 0);
  }
}

/** Sums of dice and numbers. Any other formula is refused. */
export class Roll {
  #signed;
  total;
  _evaluated = false;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A Roll formula must be a string.");
    const filled = formula.replace(
      /@([\w.]+)/g,
      (_, path) => getProperty(data, path) ?? refuse(`the roll data has no @${path}.`),
    );
    const term = /([+-]*)(?:(\d*)d(\d+)|(\d+(?:\.\d+)?))(?=[+-]|$)/g;
    const packed = filled.replace(/\s/g, "");
    if (packed.replace(term, "")) refuse(`the formula "${filled}" is more than a sum of dice and numbers.`);
    this.#signed = [...packed.matchAll(term)].map(([, signs, count, faces, constant]) => ({
      sign: signs.split("-").length % 2 ? 1 : -1,
      term: faces ? new Die({ number: Number(count || 1), faces: Number(faces) }) : { total: Number(constant) },
    }));
    Object.assign(this, { formula: filled, data, options });
  }

  static create(...args) {
    return new CONFIG.Dice.rolls[0](...args);
  }
  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  static fromData(data) {
    const cls = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!cls) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const roll = new cls(data.formula, {}, data.options);
    roll.dice.forEach((die, i) => Object.assign(die, data.terms[i]));
    return Object.assign(roll, { total: data.total, _evaluated: data.evaluated });
  }

  get dice() {
    return this.#signed.map(({ term }) => term).filter((term) => term instanceof Die);
  }

  #evaluate() {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const die of this.dice) {
      if (die.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
      die.results = Array.from({ length: die.number }, () => throwDie(die.faces));
    }
    return Object.assign(this, {
      _evaluated: true,
      total: this.#signed.reduce((sum, { sign, term }) => sum + sign * term.total, 0),
    });
  }

  async evaluate(options = {}) {
    if ("async" in options) refuse("the async option of Roll#evaluate has been removed.");
    await null;
    return this.#evaluate();
  }

  evaluateSync() {
    if (this.dice.length) throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    return this.#evaluate();
  }

  async toMessage(data = {}, { create = true, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    const cls = CONFIG.ChatMessage.documentClass;
    const message = { content: String(this.total), ...data, rolls: [this] };
    if (v14) cls.applyMode(message, options.messageMode);
    else cls.applyRollMode(message, options.rollMode);
    return create ? cls.create(message) : message;
  }

  toJSON() {
    return {
      class: this.constructor.name,
      formula: this.formula,
      options: this.options,
      terms: this.dice,
      total: this.total,
      evaluated: this._evaluated,
    };
  }
}
strictClass(Roll);
