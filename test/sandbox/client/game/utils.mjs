import * as objects from "../../common/objects.mjs";
import { Collection } from "../data/collections.mjs";
import { fromUuid, fromUuidSync } from "../data/uuid.mjs";
import { escapeHTML } from "../html.mjs";

const {
  deepClone,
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
  randomID,
  setProperty,
  duplicate: (value) => JSON.parse(JSON.stringify(value)),
  debounce(callback, delay) {
    let timer;
    return function (...args) {
      clearTimeout(timer);
      timer = setTimeout(() => callback.apply(this, args), delay);
    };
  },
};

Math.clamp = (value, min, max) => Math.min(Math.max(value, min), max);
