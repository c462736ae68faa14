import { afterAll, beforeAll, expect, test } from "vitest";
import { crowd, verdict } from "../support/api.ts";
import { best, row, ticketingSteps, upTo } from "../support/performances.ts";
import { wastefulSteps } from "../support/query-plans.ts";
import { dialectOf, patient, restart } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const stack = await startStack(patient, tap.wrap);
afterAll(stack.stop);

const { api, nodes, sql } = stack;
const { performance, hold, purchase, manage, invite, refund, scan } = ticketingSteps(api);
const dialect = dialectOf(stack).name;
const tables = ["reservations", "tickets", "layouts", "layout_chunks", "shows", "ledger"];
const ours = RegExp(`^(select.* from|delete from) .(${tables.join("|")})\\b|.show_id. =`, "s");
/** A search inside names reads the night's names, and must. */
const searchesInside = / like /;

const analyse = () => sql(dialect === "mysql" ? `analyze table ${tables},campaigns` : "analyze");

function party(first, size) {
  const holders = upTo(size).map((at) => ({
    name: `Fan ${first + at}`,
    document: `E000${first + at}`,
  }));
  return { ...best(size), holders };
}

/** It has 1,000 tickets and 2,000 reservations. */
async function aBigNight() {
  const showId = (await api.admin("POST", "/shows", { title: "A show" })).body.id;
  const id = await performance({
    showId,
    seats: row("A", upTo(1300)),
    rules: { namedTickets: true },
  });
  await crowd(10, (at) => invite(id, party(at * 100, 100)));
  return { id, showId };
}

beforeAll(async () => {
  // Statistics change only when a test says so.
  for (const table of [...tables, "campaigns"]) {
    if (dialect === "postgres") await sql(`alter table ${table} set (autovacuum_enabled = off)`);
    if (dialect === "mysql") await sql(`alter table ${table} stats_auto_recalc = 0`);
  }
  await aBigNight();
  const [[campaign], [show], [entry]] = await Promise.all(
    ["campaigns", "shows", "ledger"].map((table) => sql(`select * from ${table}`)),
  );
  const past = upTo(2000).map((at) => `past-${at}`);
  await nodes[0].engine.store.transaction(async (session) => {
    const insert = (table, rowOf) => session.insert(table, past.map(rowOf));
    await insert("shows", (id) => ({ ...show, id }));
    await insert("campaigns", (id) => ({ ...campaign, id, show_id: id, status: "closed" }));
    await insert("ledger", (id) => ({ ...entry, campaign_id: id }));
    await insert("layouts", (id) => ({ id, plan: "{}", chunk_ids: "[]" }));
    await insert("layout_chunks", (id) => ({ id, seats: "[]" }));
    for (const name of upTo(5).map(String)) {
      await insert("reservations", (id) => ({ campaign_id: id, name, order_no: id }));
      await insert("tickets", (id) => ({
        code: `${id}-${name}`,
        campaign_id: id,
        order_no: id,
        folded_name: name,
      }));
    }
  });
});

/** Everything that a night does often, on nodes that must first load its seats. */
async function runNight({ id, showId }) {
  await restart(stack, tap.wrap, patient);
  const order = await purchase(id, "ann", party(5000, 100));
  const [{ code }] = order.tickets;
  const answers = [
    await api.admin("POST", `/orders/${(await hold(id, "bob", party(6000, 2))).no}/cancel`),
    await api.order(id, "cat", party(7000, 1)),
    await scan(id, code),
    await manage(id, "POST", "/ticket-search", { text: "fan 1" }),
    await manage(id, "POST", "/ticket-search", { text: "E0005001" }),
    await refund(order),
    await api.send("GET", `/v1/campaigns/${id}/seats/availability`),
    await api.send("GET", `/v1/shows/${showId}`),
  ];
  expect(answers.filter(({ status }) => status > 201).map(verdict)).toEqual([]);
}

async function expectNoScans(night) {
  const [explained, waste] = [new Set(), new Set()];
  const end = tap.intercept(async (statement, send) => {
    const { sql } = statement;
    if (ours.test(sql) && !searchesInside.test(sql)) {
      explained.add(sql);
      for (const step of await wastefulSteps(dialect, statement)) waste.add(`${step}: ${sql}`);
    }
    return send();
  });

  await runNight(night);

  end();
  expect([...waste]).toEqual([]);
  for (const expected of [
    /from .reservations.*.name. >/,
    /^delete from .reservations/,
    /from .tickets. where .code/,
    /folded_name. >=/,
    /from .layout_chunks/,
    /from .ledger/,
    /show_id. =/,
  ]) {
    expect([...explained]).toContainEqual(expect.stringMatching(expected));
  }
}

test("no hot query of a performance scans a table that has no statistics", async () => {
  await expectNoScans(await aBigNight());
});

test("no hot query of a performance scans a table that has fresh statistics", async () => {
  const night = await aBigNight();
  await analyse();

  await expectNoScans(night);
});

test("no hot query scans a performance that is newer than the statistics", async () => {
  await analyse();

  await expectNoScans(await aBigNight());
});
