/** What Handlebars adds to a helper's arguments, as the last. */
interface Call<Hash> {
  hash: Hash;
  data: { root: { document: Actor | Item } };
}

/** A helper whose arguments are the steps of a key or a path. */
export function dotted<Hash>(helper: (path: string, call: Call<Hash>) => unknown): Handlebars.HelperDelegate {
  return (...steps: unknown[]) => {
    const call = steps.pop() as Call<Hash>;
    return helper(steps.join("."), call);
  };
}
