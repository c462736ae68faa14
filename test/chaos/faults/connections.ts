import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../waiting.ts";
import { isCommitReply } from "./moments.ts";

/** One of the running nodes that have such a proxy. */
function pickNode({ stack, random }, proxyName) {
  return random.shuffle(stack.nodes).find((node) => node[proxyName] && node.port);
}

/** Cuts one node's connections again and again, and then refuses new ones until the fault is fixed. */
export const cut = (proxyName) => async (chaos) => {
  const node = pickNode(chaos, proxyName);
  const proxy = node[proxyName];
  for (let times = chaos.random.between(1, 5); times > 0; times--) {
    await until(`${node.name} had a connection to cut`, () => proxy.cut() > 0);
    await sleep(chaos.random.between(50, 250));
  }
  proxy.isRefusing = true;
  proxy.cut();
  const fix = () => {
    proxy.isRefusing = false;
  };
  return { target: node.name, fix };
};

/** Nothing passes either way. In the end it all arrives late, or the connections are cut. */
export const stall = (proxyName) => async (chaos) => {
  const node = pickNode(chaos, proxyName);
  const proxy = node[proxyName];
  const isCutInTheEnd = chaos.random.chance(0.5);
  const release = proxy.stall();
  await until(`${node.name}'s traffic was held up`, () => proxy.stalledBytes > 0);
  // Longer than a node waits for Redis.
  await sleep(1200);
  function fix() {
    if (isCutInTheEnd) proxy.cut();
    release();
  }
  return { target: node.name, fix };
};

/** The transaction is committed, and the node never hears so. It goes on for one in three. */
export async function cutCommits({ stack, random }) {
  let [seen, cuts] = [0, 0];
  const least = random.between(5, 15);
  const untap = stack.wire.tap((step) => {
    if (!isCommitReply(step) || seen++ % 3 > 0) return;
    step.cut();
    cuts++;
  });
  await until("the replies to commits were cut off", () => cuts >= least);
  return { fix: untap };
}

/** The replies to a few commits come late, some only after the node has stopped waiting. */
export async function stallCommits({ stack, random }) {
  const stallMs = random.pick([2200, 3500, 6500]);
  const stalls = [];
  const count = random.between(1, 3);
  const untap = stack.wire.tap(async (step) => {
    if (!isCommitReply(step) || stalls.length === count) return;
    stalls.push(sleep(stallMs));
    await stalls.at(-1);
  });
  await until("the replies to commits were held up", () => stalls.length === count).finally(untap);
  return { fix: () => Promise.all(stalls) };
}
