import * as objects from "../../common/objects.mjs";
import { Collection } from "../data/collections.mjs";
import { fromUuid, fromUuidSync } from "../data/uuid.mjs";
import { escapeHTML, parseHTML } from "../html.mjs";

const {
  deepClone,
  diffObject,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  objectsEqual,
  randomID,
  setProperty,
} = objects;

export const utils = {
  Collection,
  deepClone,
  diffObject,
  escapeHTML,
  expandObject,
  flattenObject,
  fromUuid,
  fromUuidSync,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  objectsEqual,
  parseHTML,
  randomID,
  setProperty,
  duplicate: (value) => JSON.parse(JSON.stringify(value)),
  isNewerVersion: (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0,
  debounce(callback, delay) {
    let timer;
    return function (...args) {
      clearTimeout(timer);
      timer = setTimeout(() => callback.apply(this, args), delay);
    };
  },
  saveDataToFile(data, type, download) {
    Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(new Blob([data], { type })),
      download,
    }).click();
  },
};

Math.clamp = (value, min, max) => Math.min(Math.max(value, min), max);

Object.defineProperty(String.prototype, "slugify", {
  value({ replacement = "-", strict = false, lowercase = true } = {}) {
    const plain = this.normalize("NFD").replace(/\p{M}/gu, "").trim();
    const slug = (lowercase ? plain.toLowerCase() : plain).replace(
      new RegExp(`[\\s${replacement}]+`, "g"),
      replacement,
    );
    return strict ? slug.replace(new RegExp(`[^a-zA-Z0-9${replacement}]`, "g"), "") : slug;
  },
});
