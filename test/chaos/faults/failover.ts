import { setTimeout as sleep } from "node:timers/promises";
import { readRows, withDatabase } from "../checker/database.ts";
import { mostRefusedMs } from "../crowd/buy-out.ts";
import { reserves } from "../crowd/campaigns.ts";
import { leaflet } from "../crowd/crowd.ts";
import { Journal } from "../crowd/journal.ts";
import { createSteps } from "../crowd/steps.ts";
import { Node } from "../stack/node.ts";
import { startProxy } from "../stack/proxy.ts";
import { startReplica } from "../stack/replica.ts";
import { poll, prove, until } from "../waiting.ts";

const portOf = ({ url }) => Number(new URL(url).port);
/** A proxy refuses connections while its target has no port. */
const nowhere = { url: "postgres://127.0.0.1:0" };
const ask = async (url, statement) => (await withDatabase(url, ({ query }) => query(statement)))[0];

/** The replica is synchronous, so it has every commit that was acknowledged. */
export async function failOver(chaos) {
  const { stack } = chaos;
  const { primary, replica, link } = await addReplica(stack);
  await ask(primary.url, "alter system set synchronous_standby_names = '*'");
  await ask(primary.url, "select pg_reload_conf()");
  await until("the replica was synchronous", () =>
    ask(primary.url, "select 1 from pg_stat_replication where sync_state = 'sync'"),
  );
  await awaitLevel(primary, replica);
  await sellReserves(chaos);

  await primary.crash();
  link.stop();
  await promote(replica);
  turnNodesTo(stack, replica);
  await primary.stop();
  return {};
}

/**
 * The replica is cut off, the reserves sell out, and then the replica takes over without those
 * orders. Gives the checker what each server had, as `loss`.
 */
export async function failOverWithLoss(chaos) {
  const { stack, campaigns, random } = chaos;
  const { primary, replica, link } = await addReplica(stack);
  const from = Date.now();
  await awaitLevel(primary, replica);
  link.stop();
  await sellReserves(chaos);
  await sleep(random.between(200, 800));
  await primary.crash();
  const to = Date.now();

  const [oldStore, newStore] = [stack.store, onServer(stack.store, replica)];
  const ids = Object.values(campaigns).map(({ id }) => id);
  await promote(replica);
  const kept = await readRows(newStore, ids);
  // No node may reach the old primary while it is read.
  turnNodesTo(stack, nowhere);
  await primary.revive();
  const had = await readRows(oldStore, ids);
  const lostNumbers = await readNumbers(oldStore, campaigns);
  await primary.stop();
  const sold = ({ items }) => items.find(({ item_key }) => item_key === reserves.item).sold;
  prove(sold(had) > sold(kept), "acknowledged orders were lost");

  await reuseNumbers(chaos, newStore, lostNumbers);
  turnNodesTo(stack, replica);
  return { loss: { from, to, had, kept }, afterwards: () => buyReservesAgain(chaos) };
}

async function addReplica(stack) {
  const primary = stack.database;
  const link = await stack.keep(startProxy(() => portOf(primary)));
  return { primary, link, replica: await stack.keep(startReplica(primary, link.port)) };
}

/** Waits until the replica has all that is committed now. */
async function awaitLevel(primary, replica) {
  const { lsn } = await ask(primary.url, "select pg_current_wal_lsn() as lsn");
  await until("the replica caught up", () =>
    ask(replica.url, `select 1 where pg_last_wal_replay_lsn() >= '${lsn}'`),
  );
}

async function promote(replica) {
  prove((await ask(replica.url, "select pg_promote() as done")).done, "the replica was promoted");
}

/** The nodes' proxies follow, as a database's address does. */
function turnNodesTo(stack, server) {
  Object.assign(stack, { database: server, store: onServer(stack.store, server) });
}

const onServer = (store, server) => Object.assign(new URL(store), { port: portOf(server) }).href;

/** How far the sale's and the performance's versions and ledgers have counted. */
async function readNumbers(store, { sale, ticketing }) {
  const rows = await withDatabase(store, ({ query }) =>
    query(`select version, (select max(seq) from ledger where campaign_id = campaigns.id) as seq
      from campaigns where id in ('${sale.id}', '${ticketing.id}') order by id`),
  );
  return rows.flatMap(Object.values);
}

/**
 * Another node reaches the new primary first, and sells other items until the lost numbers are in
 * use again. The other nodes then cannot tell from version numbers that their cached state is stale.
 */
async function reuseNumbers({ stack, campaigns, journal }, store, lostNumbers) {
  const node = new Node("first-back", "all", stack.nodes[0]);
  node.settings = { ...stack.settings, databaseUrl: store };
  await stack.keep({ stop: () => node.end("SIGKILL") });
  await node.start();
  node.httpProxy = { port: node.port };
  const own = Object.assign(new Journal({ ...stack, apis: [node] }), {
    operations: journal.operations,
  });
  const steps = createSteps(own);
  let count = 0;
  async function visit() {
    await steps.order(campaigns.sale, `other-${count++}`, leaflet);
    const lines = [{ item: reserves.spare, quantity: 1 }];
    const held = await steps.order(campaigns.ticketing, `other-${count++}`, { lines });
    if (held) await steps.move(held, "cancel");
  }
  async function sellOthers() {
    await Promise.all(Array.from({ length: reserves.spares }, visit));
    const numbers = await readNumbers(store, campaigns);
    return numbers.every((number, index) => number > lostNumbers[index]);
  }
  await until("the lost numbers were used again", sellOthers, { everyMs: 0 }).finally(() =>
    own.close(),
  );
  await node.end("SIGTERM");
}

/** One order for each unit and seat that the crowd leaves alone. */
function reserveOrders({ sale, ticketing }) {
  const unit = { item: reserves.item, quantity: 1 };
  return [
    ...Array.from({ length: reserves.units }, () => [sale, unit]),
    ...reserves.seats.map((seat) => [ticketing, { seats: [seat] }]),
  ];
}

async function sellReserves({ steps, campaigns }) {
  const orders = reserveOrders(campaigns).map(([campaign, line], index) =>
    steps.order(campaign, `early-${index}`, { lines: [line] }),
  );
  prove((await Promise.all(orders)).every(Boolean), "the reserves were sold");
}

async function buyReservesAgain({ steps, campaigns }) {
  await Promise.all(
    reserveOrders(campaigns).map(([campaign, line], index) =>
      poll(() => steps.orderReserve(campaign, `late-${index}`, line), {
        limitMs: mostRefusedMs,
        everyMs: 500,
      }),
    ),
  );
}
