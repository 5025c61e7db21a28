import { getProperty } from "../../common/objects.mjs";
import { applyDelta } from "../../common/storage.mjs";
import { Document } from "../data/document.mjs";
import { DocumentIdField, flag, image, listed, number, text } from "../data/document-fields.mjs";
import { ArrayField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.mjs";
import { DataModel } from "../data/model.mjs";
import { link, v14 } from "../link.mjs";

export const DEFAULT_TOKEN = "icons/svg/mystery-man.svg";

function appearance() {
  const { primaryTokenAttribute = null, secondaryTokenAttribute = null } = link.system.manifest;
  const bar = (initial) =>
    new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
  const src = image(DEFAULT_TOKEN, { categories: ["IMAGE", "VIDEO"], wildcard: true });
  return {
    name: text(),
    displayName: number(),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: new SchemaField({
      src,
      scaleX: number(1),
      scaleY: number(1),
      anchorX: number(0.5),
      anchorY: number(0.5),
      fit: text("contain"),
      tint: text("#ffffff"),
    }),
    ring: new SchemaField({
      enabled: flag(),
      subject: new SchemaField({ texture: image(), scale: number(1, { min: 0.5 }) }),
    }),
    lockRotation: flag(),
    rotation: number(),
    alpha: number(1),
    disposition: number(-1, { choices: [-2, -1, 0, 1] }),
    displayBars: number(0, { choices: [0, 10, 20, 30, 40, 50] }),
    bar1: bar(primaryTokenAttribute),
    bar2: bar(secondaryTokenAttribute),
    sight: new SchemaField({ enabled: flag(), range: number() }),
  };
}

export class PrototypeToken extends DataModel {
  static defineSchema() {
    return { ...appearance(), randomImg: flag(), appendNumber: flag(), flags: new ObjectField() };
  }
  get actor() {
    return this.parent;
  }
}

const syntheticActors = new WeakMap();

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineFields() {
    const place = {
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(),
      sort: number(),
      ...(v14 && { depth: number(1) }),
    };
    const delta = new ObjectField({ initial: { system: {}, items: [], effects: [], flags: {} } });
    return { ...appearance(), ...place, actorId: new DocumentIdField(), delta, hidden: flag(), locked: flag() };
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get object() {
    return this.parent === canvas.scene ? (canvas.tokens.get(this.id) ?? null) : null;
  }
  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat() {
    return Boolean(this.combatant);
  }

  get actor() {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    if (!syntheticActors.has(this)) {
      const source = applyDelta(base._source, this._source.delta);
      syntheticActors.set(this, new CONFIG.Actor.documentClass(source, { parent: this, strict: false }));
    }
    return syntheticActors.get(this);
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }
  hasStatusEffect(id) {
    return this.actor?.statuses.has(id) ?? false;
  }

  _rebuildActor() {
    const actor = syntheticActors.get(this);
    if (!actor || !this.baseActor) return;
    actor._source = applyDelta(this.baseActor._source, this._source.delta);
    actor._refresh();
  }

  _storeDelta(delta) {
    this.delta = this._source.delta = delta;
    this._rebuildActor();
  }

  _refresh(changes) {
    super._refresh();
    if ("actorId" in changes || "actorLink" in changes) syntheticActors.delete(this);
    else if ("delta" in changes) this._rebuildActor();
  }

  _onUpdateBaseActor(_changes, options) {
    if (this.actorLink) return;
    this._rebuildActor();
    if (options.render) syntheticActors.get(this)?.render();
  }

  /** A change of size is a move. Here any wall on the scene is in its way, and the rest of the update goes ahead. */
  async _preUpdate(changes, options) {
    const { constrainOptions } = options.movement?.[this.id] ?? (v14 ? options : {});
    if (!this.parent.walls.length || constrainOptions?.ignoreWalls) return;
    delete changes.width;
    delete changes.height;
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) app.close();
  }

  static async _onDeleteOperation(tokens, _operation, user) {
    if (!user.isSelf) return;
    for (const combat of game.combats) {
      await combat.deleteEmbeddedDocuments(
        "Combatant",
        tokens.flatMap((token) => combat.getCombatantsByToken(token)).map(({ id }) => id),
      );
    }
  }

  /** The HUD can edit a bar only if its value is a number field of the schema. */
  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative ?? this[barName].attribute;
    const stat = attribute && getProperty(this.actor?.system, attribute);
    const stored = (path) => this.actor.system.schema?.getField(path) instanceof NumberField;
    if (typeof stat === "number") return { type: "value", attribute, value: stat, editable: stored(attribute) };
    if (stat?.value === undefined || stat.max === undefined) return null;
    return {
      type: "bar",
      attribute,
      value: Math.trunc(stat.value),
      max: Math.trunc(stat.max),
      editable: stored(`${attribute}.value`),
    };
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ scene: this.parent.id, active: true }));
      await combat.createEmbeddedDocuments("Combatant", [
        { tokenId: this.id, sceneId: this.parent.id, actorId: this.actorId, hidden: this.hidden },
      ]);
    }
    return this.inCombat;
  }
}

export class Scene extends Document {
  static documentName = "Scene";

  static defineFields() {
    const grid = new SchemaField({ type: number(1), size: number(100), distance: number(1), units: text() });
    return {
      ...listed(),
      active: flag(),
      navigation: flag(true),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      grid,
      walls: new ArrayField(new ObjectField()),
    };
  }

  get isView() {
    return canvas.scene === this;
  }
  activate() {
    return this.update({ active: true });
  }

  async view() {
    await canvas.draw(this);
    return this;
  }

  async _preCreate(data, options, user) {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (data.active) this._onActivate();
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if (changes.active) this._onActivate();
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (this.isView) canvas.draw(null);
  }

  _onActivate() {
    for (const scene of game.scenes) scene.active = scene._source.active = scene === this;
    this.view();
  }
}
