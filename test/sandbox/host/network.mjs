// Time as the sandbox knows it: a queue of tasks, and the work that is still in flight.
import { seeded } from "../common/random.mjs";

// Timers are clamped to 4 ms, which would make long runs crawl. Messages are not, and they keep their order.
const channel = new MessageChannel();
const waiting = [];
channel.port1.onmessage = () => waiting.shift()();

export const tick = () =>
  new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });

const inFlight = new Map();
let started = 0;
const wake = [];

function finish(job) {
  inFlight.delete(job);
  if (!inFlight.size) for (const resume of wake.splice(0)) resume();
}

/** Notes a piece of work, and returns the function that ends it. */
export function begin(owner) {
  const job = ++started;
  inFlight.set(job, owner);
  return () => finish(job);
}

export function abandon(owner) {
  for (const [job, its] of inFlight) if (its === owner) finish(job);
}

/** Promise chains run out before the next task, so a task that passes with no work begun means that all is at rest. */
export async function idle() {
  let seen;
  do {
    if (inFlight.size) await new Promise((resume) => wake.push(resume));
    seen = started;
    await tick();
  } while (inFlight.size || seen !== started);
}

let rules = [];
let random;

export function setFaults(list = [], seed = 1) {
  rules = list.map((rule) => ({ chance: 1, times: Infinity, skip: 0, ...rule }));
  random = seeded(seed);
}

/** Holds a write up as the faults say, and resolves to whether it must be rejected. */
export async function suffer(write) {
  for (const rule of rules) {
    if (["seat", "documentName", "action"].some((key) => key in rule && rule[key] !== write[key])) continue;
    if (rule.skip-- > 0 || rule.times <= 0 || random() >= rule.chance) continue;
    rule.times--;
    if (rule.hold) await rule.hold();
    if (rule.delay) await new Promise((resume) => setTimeout(resume, rule.delay));
    if (rule.ticks) for (let left = Math.ceil(random() * rule.ticks); left > 0; left--) await tick();
    if (rule.reject) return true;
  }
  return false;
}
