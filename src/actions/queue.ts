const queues = new Map<string, Promise<unknown>>();

/** Runs one actor's work in order on this client, so that each action reads what the one before it wrote. */
export function queued<Value>(actor: Actor, work: () => Promise<Value>): Promise<Value> {
  const { uuid } = actor;
  const result = (queues.get(uuid) ?? Promise.resolve()).then(work);
  const tail = result
    .catch(() => undefined)
    .then(() => {
      if (queues.get(uuid) === tail) queues.delete(uuid);
    });
  queues.set(uuid, tail);
  return result;
}
