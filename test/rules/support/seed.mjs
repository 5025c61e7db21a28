import fc from "fast-check";

/** Checks a property on the same cases in every run. The last argument is the property, and the rest its inputs. */
export function forAll(...inputsAndProperty) {
  fc.assert(fc.property(...inputsAndProperty), { seed: 2953, numRuns: 100 });
}

export const between = (min, max) => fc.integer({ min, max });
