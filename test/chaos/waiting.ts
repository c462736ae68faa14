import { setTimeout as sleep } from "node:timers/promises";

/** Far beyond what anything should take, even on a slow machine. */
export const patienceMs = 45_000;

/** Gives the check's first truthy answer, or undefined once the time is up. */
export async function poll(check, { limitMs = patienceMs, everyMs = 50 } = {}) {
  const endsAt = Date.now() + limitMs;
  for (;;) {
    const answer = await check();
    if (answer) return answer;
    if (Date.now() >= endsAt) return undefined;
    await sleep(everyMs);
  }
}

export async function until(what, check, options) {
  return prove(await poll(check, options), what);
}

export function prove(evidence, what) {
  if (!evidence) throw new Error(`It never happened that ${what}.`);
  return evidence;
}
