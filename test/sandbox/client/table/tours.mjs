import { Collection } from "../data/collections.mjs";
import { html, raw } from "../html.mjs";
import { redraw } from "../link.mjs";
import { refuse, strictClass } from "../strict.mjs";

export class Tour {
  static activeTour = null;
  stepIndex = -1;
  targetElement = null;
  #card = null;

  constructor(config) {
    Object.assign(this, { config, id: config.id, namespace: config.namespace });
  }

  static async fromJSON(path) {
    return new this(await (await fetch(path)).json());
  }

  get key() {
    return `${this.namespace}.${this.id}`;
  }
  get title() {
    return game.i18n.localize(this.config.title);
  }
  get steps() {
    return this.config.steps.filter(({ restricted }) => !restricted || game.user.isGM);
  }
  get currentStep() {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext() {
    return this.stepIndex < this.steps.length - 1;
  }
  get canStart() {
    return true;
  }
  get status() {
    return this.stepIndex < 0 ? "unstarted" : this.currentStep ? "in-progress" : "completed";
  }

  start() {
    return this.progress(0);
  }
  next() {
    return this.hasNext ? this.progress(this.stepIndex + 1) : this.complete();
  }
  complete() {
    return this.progress(this.steps.length);
  }
  reset() {
    return this.progress(-1);
  }

  exit() {
    this.#card?.remove();
    this.targetElement?.classList.remove("tour-target");
    Tour.activeTour = null;
  }

  async progress(index) {
    if (Tour.activeTour && Tour.activeTour !== this && this.steps[index])
      throw new Error(`The tour ${this.key} cannot begin while ${Tour.activeTour.key} is in progress.`);
    if (this.currentStep) await this._postStep();
    Tour.prototype.exit.call(Tour.activeTour ?? this);
    this.stepIndex = index;
    if (!this.currentStep) return;
    Tour.activeTour = this;
    await this._preStep();
    const { selector, title, content } = this.currentStep;
    this.targetElement = selector ? this._getTargetElement(selector) : null;
    if (selector && !this.targetElement?.checkVisibility())
      refuse(`the tour ${this.key} points at "${selector}", which is not on screen.`);
    this.targetElement?.classList.add("tour-target");
    this.#card = html`<aside class="tour" aria-label="Tour">
      <h3>${game.i18n.localize(title)}</h3>
      <p>${raw(game.i18n.localize(content))}</p>
      <button type="button">${this.hasNext ? "Next step" : "Finish tour"}</button>
    </aside>`.toElement();
    this.#card.lastElementChild.onclick = () => this.next();
    document.body.append(this.#card);
  }

  _getTargetElement(selector) {
    return document.querySelector(selector);
  }
  async _preStep() {}
  async _postStep() {}
}
strictClass(Tour);

export const tours = Object.assign(new Collection(), {
  register(namespace, id, tour) {
    const { key } = Object.assign(tour, { namespace, id });
    if (tours.has(key)) throw new Error(`Tour "${key}" has already been registered`);
    tours.set(key, tour);
    redraw("Tour");
  },
});
