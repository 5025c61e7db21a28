import { allowed } from "../../host/permissions.mjs";
import { DataModel } from "./model.mjs";

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** What a client believes a user may do with a document. The host has the last word. */
export class OwnedModel extends DataModel {
  getUserLevel(user = game.user) {
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    if (this.pack) return game.packs.get(this.pack).getUserLevel(user);
    return this._source.ownership?.[user.id] ?? this._source.ownership?.default ?? 0;
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? 3 : this.getUserLevel(user);
    const needed = OWNERSHIP[permission] ?? permission;
    return exact ? level === needed : level >= needed;
  }

  canUserModify(user, action, data = {}) {
    // What a player may do with these depends on the data, so the host's own rule answers.
    if (["Combat", "Combatant", "ChatMessage"].includes(this.documentName)) {
      const { documentName, _source: stored } = this;
      return allowed({ world: { Actor: game.actors._source }, user: user._source, documentName, action, data, stored });
    }
    return action === "update" || ["Actor", "Item"].includes(this.parent?.documentName)
      ? this.testUserPermission(user, "OWNER")
      : user.isGM;
  }

  get permission() {
    return game.user.isGM ? 3 : this.getUserLevel(game.user);
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
}
