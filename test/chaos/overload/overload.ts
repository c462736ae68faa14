import { setTimeout as sleep } from "node:timers/promises";
import { check, gatherEvidence } from "../checker/check.ts";
import { groupBy } from "../checker/rows.ts";
import { openCampaigns, operate } from "../crowd/campaigns.ts";
import { Journal } from "../crowd/journal.ts";
import { createSteps } from "../crowd/steps.ts";
import { startStack } from "../stack/stack.ts";
import { poll, until } from "../waiting.ts";
import { flood, floodPrefix } from "./flood.ts";

/** The store then commits some 180 orders a second at most, and a full batch fits its timeout. */
const msPerOrder = 5.5;
const perSecond = 2100;
const mostRequests = 120_000;
const laneCapacity = 10_000;
const payers = 12;
const megabyte = 2 ** 20;
const most = { residentMb: 768, growthMb: 16 };

const terms = {
  holdSeconds: 3600,
  perUserLimit: null,
  rateLimits: { userPerSecond: 1000, ipPerSecond: 1_000_000 },
  items: [
    { key: "leaflet", name: "Leaflet", price: 0, stock: 1_000_000 },
    { key: "phone", name: "Phone", price: 900, stock: payers },
  ],
};

/** Floods a sale whose store is slow, while people who already hold an order in it pay. */
export async function runOverload(stackName, { requests }) {
  const stack = await startStack(stackName);
  const journal = new Journal(stack);
  try {
    return await overload(stack, journal, requests);
  } finally {
    await journal.close();
    await stack.stop();
  }
}

async function overload(stack, journal, requests) {
  const steps = createSteps(journal);
  const { sale } = await openCampaigns(journal, { sale: terms });
  const phone = { lines: [{ item: "phone", quantity: 1 }] };
  const orders = await Promise.all(
    Array.from({ length: payers }, (_, index) => steps.order(sale, `payer-${index}`, phone)),
  );
  const depth = async () => {
    const read = (client) =>
      client.get("/v1/admin/campaigns/{id}/activity", { path: { id: sale.id } });
    return (await operate(journal, read)).queueDepth;
  };

  const speedUp = slowDown(stack);
  const samples = { memory: [], depths: [] };
  let isFlooding = true;
  async function watch(list, read) {
    while (isFlooding) {
      list.push(await read());
      await sleep(2000);
    }
  }
  async function pay(order, index) {
    await poll(() => !isFlooding || samples.depths.some((queued) => queued > laneCapacity / 2));
    const provider = Object.keys(stack.providers)[index % 3];
    const payment = await steps.startPayment(order, provider);
    if (payment) await steps.pay(payment, { isNotified: true });
  }
  const paying = Promise.allSettled(orders.map(pay));
  const flooding = flood(stack, sale, { least: requests, most: mostRequests, perSecond }, paying);
  // The store stays slow until everybody has paid.
  const [sent] = await Promise.all([
    flooding.finally(() => {
      isFlooding = false;
    }),
    watch(samples.memory, () => Promise.all(stack.nodes.map((node) => node.ask("measureMemory")))),
    watch(samples.depths, depth),
    paying,
  ]);
  const depthWhenPaid = await depth();
  speedUp();
  await until("the lane emptied", async () => (await depth()) === 0, { everyMs: 300 });

  const operations = [...journal.operations, ...sent.operations];
  const evidence = await gatherEvidence(stack, { campaigns: [sale], operations });
  const result = { stack: stack.name, depthWhenPaid, ...measure(stack, sent, samples, evidence) };
  // The flood resends nothing, and nobody buys the rest.
  const breaches = check(evidence).filter(({ rule }) => rule !== "answered" && rule !== "unsold");
  for (const detail of shortcomings(result)) breaches.push({ rule: "overload", detail });
  return { ...result, breaches };
}

/** Each commit waits, with the campaign's lock held, for as long as its new orders cost. */
function slowDown({ wire }) {
  return wire.tap(async ({ side, isCommit, transaction }) => {
    if (side !== "request" || !isCommit) return;
    const written = /insert into orders.*/s.exec(transaction)?.[0] ?? "";
    await sleep((written.split(floodPrefix).length - 1) * msPerOrder);
  });
}

function measure({ nodes }, { operations, startedAt, endedAt }, samples, { rows }) {
  const seconds = (endedAt - startedAt) / 1000;
  const tries = operations.map((operation) => operation.tries[0]);
  const isMeanwhile = (time) => time >= startedAt && time <= endedAt;
  const series = (index, name) =>
    samples.memory.map((memory) => Math.round(memory[index][name] / megabyte));
  const paid = rows.payments.filter(({ pays_for }) => pays_for);
  return {
    offeredPerSecond: Math.round(operations.length / seconds),
    committedPerSecond: Math.round(
      rows.orders.filter((row) => isMeanwhile(row.created_at)).length / seconds,
    ),
    answers: Object.fromEntries(
      [...groupBy(tries, ({ status }) => status)].map(([status, all]) => [status, all.length]),
    ),
    isRetryAfterMissing: tries.some(({ status, retryAfter }) => status === 503 && !retryAfter),
    deepest: Math.max(...samples.depths),
    unpaidMeanwhile: payers - paid.filter(({ paid_at }) => isMeanwhile(paid_at)).length,
    paid: paid.length,
    memory: nodes.map(({ name }, index) => ({
      name,
      heapMb: series(index, "heapUsed"),
      residentMb: Math.max(...series(index, "rss")),
    })),
  };
}

function* shortcomings({ answers, isRetryAfterMissing, deepest, paid, depthWhenPaid, memory }) {
  if (!answers[503]) yield "nothing was shed";
  if (isRetryAfterMissing) yield "a 503 had no Retry-After";
  for (const status of Object.keys(answers)) {
    if (!["201", "202", "503"].includes(status)) yield `${answers[status]} were answered ${status}`;
  }
  if (deepest > laneCapacity) yield `the lane grew to ${deepest}`;
  if (paid < payers) yield `only ${paid} of ${payers} payments settled`;
  if (depthWhenPaid === 0) yield "the payments waited for the whole lane";
  for (const { name, heapMb, residentMb } of memory) {
    const half = Math.ceil(heapMb.length / 2);
    // Requests in flight make it rise and fall. Only what is kept raises its floor.
    const growthMb = Math.min(...heapMb.slice(-half / 2)) - Math.max(...heapMb.slice(0, half));
    if (growthMb > most.growthMb) yield `${name}'s heap was still growing, by ${growthMb} MB`;
    if (residentMb > most.residentMb) yield `${name} took ${residentMb} MB`;
  }
}

/** These depend on the machine's speed, so only the full run holds to them. */
export function* timedShortcomings({ offeredPerSecond, committedPerSecond, unpaidMeanwhile }) {
  if (committedPerSecond === 0) yield "nothing was committed during the flood";
  if (offeredPerSecond < committedPerSecond * 10) yield "less than ten times as much was offered";
  if (unpaidMeanwhile > 0) yield `${unpaidMeanwhile} payments had to wait for the flood to end`;
}

export function describeOverload(result) {
  const { stack, offeredPerSecond, committedPerSecond, answers, deepest, memory, breaches } =
    result;
  return [
    `Overload on ${stack} ${breaches.length > 0 ? "FAILED" : "ok"}: ${offeredPerSecond} a second offered, ${committedPerSecond} committed`,
    `  Answers ${JSON.stringify(answers)}, and at most ${deepest} in the lane`,
    `  ${result.paid} of ${payers} payments settled, ${result.unpaidMeanwhile} of them only after the flood`,
    ...memory.map(
      ({ name, heapMb, residentMb }) =>
        `  ${name}: at most ${residentMb} MB resident; live heap in MB ${heapMb.join(" ")}`,
    ),
    ...breaches.slice(0, 10).map(({ rule, detail }) => `  ${rule}: ${detail}`),
  ].join("\n");
}
