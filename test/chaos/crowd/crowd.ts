import { createRandom } from "../random.ts";
import { stories } from "./stories.ts";

/** Each wave goes to one campaign at one moment, so its visitors race each other. */
const [waveMs, waveSize] = [200, 3];
const probeMs = 250;
/** Keeps a slow machine from being buried by the resends of an ever larger crowd. */
const mostAtOnce = 60;
/** Few enough that people come back, and meet their limits. */
const people = 25;

export const leaflet = { lines: [{ item: "leaflet", quantity: 1 }] };
export const probePrefix = "probe-";

/** Visitors keep coming whatever became of those before. Among them, probes order a leaflet. */
export function startCrowd(seed, steps, campaigns) {
  const visits = new Set();
  const errors = [];
  const kinds = Object.keys(stories);
  let [visitors, probes] = [0, 0];

  function follow(promise) {
    const visit = promise.catch((error) => errors.push(error)).finally(() => visits.delete(visit));
    visits.add(visit);
  }

  function arrive() {
    const kind = kinds[Math.floor(visitors / waveSize) % kinds.length];
    const random = createRandom(seed, "visitor", visitors++);
    const userId = `shopper-${random.between(1, people)}`;
    const isRepeating = random.chance(0.1) && steps.repeats.length > 0;
    follow(stories[kind]({ steps, campaign: campaigns[kind], userId, random }));
    if (isRepeating) follow(createRandom(seed, "repeat", visitors).pick(steps.repeats)());
  }

  function wave() {
    if (visits.size < mostAtOnce) for (let index = 0; index < waveSize; index++) arrive();
  }

  const probe = () => follow(steps.order(campaigns.sale, probePrefix + probes++, leaflet));
  for (const _kind of kinds) wave();
  const timers = [setInterval(wave, waveMs), setInterval(probe, probeMs)];
  return {
    /** Lets nobody else in, and waits for those who have come. */
    async stop() {
      for (const timer of timers) clearInterval(timer);
      await Promise.all(visits);
      if (errors.length > 0) throw errors[0];
    },
  };
}
