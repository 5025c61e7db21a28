const queues = new Map<string, Promise<unknown>>();

/**
 * Each lane keeps an order of its own, so work in one may wait for work in another. An API call holds `calls` while its
 * action runs, and `writes` holds the updates that are on their way to the server.
 */
type Lane = "actions" | "calls" | "writes";

/** Runs one actor's work in order on this client, so that each action reads what the one before it wrote. */
export function queued<Value>(actor: Actor, work: () => Promise<Value>, lane: Lane = "actions"): Promise<Value> {
  const key = lane + actor.uuid;
  const result = (queues.get(key) ?? Promise.resolve()).then(work);
  const tail = result
    .catch(() => undefined)
    .then(() => {
      if (queues.get(key) === tail) queues.delete(key);
    });
  queues.set(key, tail);
  return result;
}

/** Resolves once the updates that this client has sent for an actor are in. An action would otherwise write over them. */
export async function writesLanded(actor: Actor): Promise<void> {
  await queues.get(`writes${actor.uuid}`);
}
