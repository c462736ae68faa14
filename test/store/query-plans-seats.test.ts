import { afterAll, beforeAll, expect } from "vitest";
import { crowd, verdict } from "../support/api.ts";
import { best, row, ticketingSteps, upTo } from "../support/performances.ts";
import { freezeStatistics, testHotQueries } from "../support/query-plans.ts";
import { patient, restart } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const stack = await startStack(patient, tap.wrap);
afterAll(stack.stop);

const { api, nodes, sql } = stack;
const { performance, hold, purchase, manage, invite, refund, scan } = ticketingSteps(api);
const tables = ["reservations", "tickets", "layouts", "layout_chunks", "shows", "ledger"];
const analysed = [...tables, "campaigns"];
const ours = RegExp(`^(select.* from|delete from) .(${tables.join("|")})\\b|.show_id. =`, "s");
/** A search by name reads the night's names, and must. */
const searchesInside = / like /;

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
  await freezeStatistics(stack, analysed);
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

testHotQueries("a performance", {
  stack,
  tap,
  tables: analysed,
  build: aBigNight,
  run: runNight,
  isHot: ({ sql }) => ours.test(sql) && !searchesInside.test(sql),
  expected: [
    /from .reservations.*.name. >/,
    /^delete from .reservations/,
    /from .tickets. where .code/,
    /from .tickets. where .document_digest/,
    /from .layout_chunks/,
    /from .ledger/,
    /show_id. =/,
  ],
});
