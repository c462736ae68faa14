// Scripts and people compete for one sale over HTTP, in steps of simulated time.
import fc from "fast-check";
import { Client } from "undici";
import { expect, onTestFinished, vi } from "vitest";
import { tokenFor, verdict } from "./api.ts";
import { stackForTest } from "./sites.ts";

export const [scriptCount, units] = [50, 100];
const peopleCount = 950;

const personPauseMs = 2000;
/** A script acts at every step. */
const stepMs = personPauseMs / 100;
const joiningMs = personPauseMs;
const sharedCacheMs = 1000;
const longestSaleMs = 300_000;

/** Two seconds at best and five on average, with a tail that outlasts the room's head start. */
const timeToBuyMs = (chance) => 2000 - 3000 * Math.log(1 - chance);

/**
 * A node for which time moves only when told to. Putting the database's clock forward would not do:
 * caches and rate windows would still age with the load on the machine.
 */
export async function stackInSimulatedTime() {
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
  onTestFinished(() => vi.useRealTimers());
  const stack = await stackForTest();
  // One connection keeps the requests of a step in order.
  const connection = new Client(stack.nodes[0].url, { pipelining: 256 });
  onTestFinished(() => connection.close());
  return { ...stack, connection };
}

/** Runs a sale until every unit is taken, and answers how many of them went to scripts. */
export async function rush(stack, seed, waitingRoom) {
  const opensAt = Date.now() + joiningMs;
  const terms = { stock: units, opensAt: new Date(opensAt).toISOString(), waitingRoom };
  const id = await seededSale(stack, seed, terms);
  const send = senderTo(stack.connection, id);
  const hasRoom = waitingRoom !== null;
  let shoppers = seededShoppers(seed, opensAt, hasRoom);
  const progress = {};
  let taken = 0;

  while (taken < units) {
    const now = Date.now();
    if (now > opensAt + longestSaleMs) throw new Error(`Seed ${seed} stalled at ${taken} units.`);

    if (hasRoom) {
      progress.fresh = (await send("GET", "queue")).body;
      if ((now - opensAt) % sharedCacheMs === 0) progress.cached = progress.fresh;
      const looking = shoppers.filter(({ pass, looksAt }) => !pass && looksAt <= now);
      await Promise.all(looking.map((shopper) => look(send, shopper, progress, now)));
    }

    // One at a time, and scripts first, so that they win every tie.
    for (const shopper of shoppers.filter(({ buysAt }) => buysAt <= now)) {
      const answer = verdict(await buy(send, shopper));
      if (answer === "201") taken += 1;
      else expect(answer).toBe("410 all_held");
    }
    shoppers = shoppers.filter(({ buysAt }) => buysAt > now);
    vi.advanceTimersByTime(stepMs);
  }

  const orders = await stack.api.all(`/campaigns/${id}/orders`);
  expect(orders).toHaveLength(units);
  await stack.api.expectCleanAudit(id);
  return orders.filter(({ userId }) => userId.startsWith("script-")).length;
}

/** The shuffle is keyed by the secret, the user id and the campaign id. Only the last is random. */
async function seededSale({ api, nodes: [{ engine }] }, seed, terms) {
  const id = `${seed}`.padStart(16, "0");
  Object.assign(engine.ids, { issue: () => id, isOurs: (given) => given === id });
  expect(await api.sale(terms)).toBe(id);
  return id;
}

function seededShoppers(seed, opensAt, hasRoom) {
  const numbers = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: 2 * peopleCount });
  const chance = () => numbers.pop() / 1_000_000;
  const firstStepAt = opensAt - joiningMs;
  const scripts = Array.from({ length: scriptCount }, (_, index) => ({
    userId: `script-${index}`,
    isScript: true,
    looksAt: firstStepAt,
    pauseMs: stepMs,
    buyingMs: 0,
  }));
  const people = Array.from({ length: peopleCount }, (_, index) => ({
    userId: `person-${index}`,
    isScript: false,
    looksAt: firstStepAt + stepMs + chance() * (joiningMs - 2 * stepMs),
    pauseMs: personPauseMs,
    buyingMs: timeToBuyMs(chance()),
  }));
  return [...scripts, ...people].map((shopper) => ({
    ...shopper,
    token: tokenFor(shopper.userId),
    buysAt: hasRoom ? Infinity : opensAt + shopper.buyingMs,
  }));
}

/** Joins, or looks again if called. Until the opening, a script keeps joining anew for a better rank. */
async function look(send, shopper, { fresh, cached }, now) {
  shopper.looksAt = now + shopper.pauseMs;
  const { state, calledTo } = shopper.isScript ? fresh : cached;
  const isJoining = !shopper.place || (shopper.isScript && state === "before");
  if (!isJoining && shopper.rank > calledTo) return;

  const answer = await send("POST", "queue", shopper, isJoining ? {} : { place: shopper.place });
  if (answer.status !== 200) throw new Error(`${shopper.userId} was told ${verdict(answer)}.`);
  const { place, rank, pass } = answer.body;
  if (rank <= (shopper.rank ?? rank)) Object.assign(shopper, { place, rank });
  if (pass) Object.assign(shopper, { pass, buysAt: now + shopper.buyingMs });
}

async function buy(send, shopper) {
  const headers = { "idempotency-key": "only", "rushgate-pass": shopper.pass };
  const body = { lines: [{ item: "a", quantity: 1 }] };
  const answer = await send("POST", "orders", shopper, body, headers);
  return answer.status === 202 ? buy(send, shopper) : answer;
}

function senderTo(connection, id) {
  return async (method, path, shopper, body, headers) => {
    const response = await connection.request({
      method,
      path: `/v1/campaigns/${id}/${path}`,
      // Without this, undici would wait for the answer to each POST before sending the next.
      idempotent: true,
      body: JSON.stringify(body),
      headers: shopper && {
        authorization: `Bearer ${shopper.token}`,
        "content-type": "application/json",
        ...headers,
      },
    });
    return { status: response.statusCode, body: await response.body.json() };
  };
}
