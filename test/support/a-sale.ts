import { randomInt, randomUUID } from "node:crypto";
import { expect } from "vitest";
import { defaultTerms } from "../../src/core/campaign.ts";
import { CampaignState, countInto } from "../../src/core/campaign-state.ts";
import { needForCommand, runCommand } from "../../src/core/command.ts";
import { defaultItemTerms } from "../../src/core/item.ts";
import { Journal } from "../../src/core/journal.ts";
import { KeyedRows } from "../../src/core/keyed-rows.ts";
import { Pages, StockView } from "../../src/core/kind-rows.ts";
import { pairKey } from "../../src/core/pair-key.ts";
import { kinds } from "../../src/kinds/index.ts";
import { isAhead } from "../../src/selling/rules/lists/queue.ts";

export const start = Date.parse("2027-01-01T10:00:00Z");

expect.extend({
  toBeRefused(received, code) {
    return {
      pass: received?.code === code,
      message: () =>
        `expected ${JSON.stringify(received)} ${this.isNot ? "not " : ""}to be refused as ${code}`,
    };
  },
});

/** A published sale of one item, "a", in memory. Commands answer their result or their refusal. */
export function aSale({ stock = 10, ...terms } = {}) {
  const sale = aCampaign(terms);
  sale.run("addItems", {
    items: [{ ...defaultItemTerms, key: "a", name: "A", price: 100, stock }],
  });
  return { ...sale, order: (userId, options) => sale.batch(anOrder(userId, options))[0] };
}

/**
 * A campaign with no items yet, in memory, on the tables that its kind declares. `views` makes each
 * view of its stock that the rules ask for, such as a seat map, from what is stored.
 */
export function aCampaign({
  now = start,
  random = randomInt,
  views = {},
  registry = kinds,
  ...terms
}) {
  const kind = registry.of({ kind: terms.kind ?? "sale" });
  const stored = {
    items: new Map(),
    orders: new Map(),
    confirmations: new Map(),
    payments: new Map(),
    refunds: new Map(),
    counters: new Map(),
    reservations: new Map(),
    /** The rows of the kind's own tables, by the table's name. */
    tables: Object.fromEntries(Object.keys(kind.tables).map((name) => [name, new Map()])),
    jobs: [],
    events: [],
  };
  let campaign = {
    ...defaultTerms,
    id: "sale",
    kind: "sale",
    status: "published",
    currency: "CNY",
    timeZone: "Asia/Shanghai",
    cancelledAt: null,
    rehearsalOf: null,
    details: {},
    coolUntil: null,
    dueAt: null,
    drawnAt: null,
    archivedAt: null,
    version: 0,
    ledgerLength: 0,
    itemCount: 0,
    ...terms,
  };

  /** Commands that make the campaign due are followed by a step of its own work, as in a commit. */
  function batch(...commands) {
    const answers = step(commands);
    if (campaign.dueAt === now) step([{ type: "doDueWork", input: {} }]);
    return answers;
  }

  function step(commands) {
    const state = new CampaignState(kind, campaign, now, random);
    do {
      for (const command of commands) needForCommand(state, command);
    } while (loadWanted(state, stored, views));
    const answers = commands.map((command) => runCommand(state, command));
    save(state, stored);
    campaign = state.campaign;
    return answers.map((answer) => answer.refusal ?? answer.result);
  }
  const run = (type, input) => batch({ type, input })[0];

  return {
    batch,
    run,
    stored,
    stock: (key = "a") => stored.items.get(key),
    campaign: () => campaign,
    now: () => now,

    /** Moves the time, and asks to expire every order: which are due is for the rule to say. Then the campaign does its own work. */
    advance({ seconds = 0, milliseconds = 0, wakes = true }) {
      now += seconds * 1000 + milliseconds;
      if (!wakes) return;
      for (const no of [...stored.orders.keys()]) run("wakeOrder", { no });
      while ((campaign.dueAt ?? Infinity) <= now) run("wakeCampaign", {});
    },
  };
}

/** The command to order "a", under a new key unless one is given. */
export function anOrder(userId, { key = randomUUID(), quantity = 1, ...command } = {}) {
  const lines = [{ item: "a", quantity }];
  const input = { userId, key, digest: `${quantity}`, lines, address: null, note: null };
  return { type: "placeOrder", input, ...command };
}

/** Loads only what was asked for, so a rule that reads anything else throws, as it would live. */
function loadWanted(state, stored, views) {
  const ordersOf = (isWanted) => [...stored.orders.values()].filter(isWanted);
  const loaders = {
    orders: (no) => stored.orders.get(no),
    requests(key) {
      const [order] = ordersOf((order) => pairKey(order.key, order.userId) === key);
      if (order) state.orders.set(order.no, order);
      return order?.no;
    },
    itemKeys() {
      for (const [key, item] of stored.items) state.items.set(key, item);
      return [...stored.items.keys()];
    },
    items: (key) => stored.items.get(key),
    holdings(userId) {
      const holdings = new Map();
      for (const order of ordersOf((order) => order.userId === userId)) {
        countInto(holdings, order, 1);
      }
      return holdings;
    },
    confirmations: (key) => stored.confirmations.get(key),
    payments: (no) => [...stored.payments.values()].filter(({ orderNo }) => orderNo === no),
    refunds: (no) => [...stored.refunds.values()].filter(({ orderNo }) => orderNo === no),
    counters: (name) => stored.counters.get(name),
    reservations: (name) => stored.reservations.get(name),
  };
  const loads = Object.entries(loaders).map(([name, load]) => [state[name], load]);
  for (const [name, table] of Object.entries(state.tables)) {
    const rows = () => [...stored.tables[name].values()];
    if (table instanceof StockView) loads.push([table, () => views[name](stored, state.campaign)]);
    if (table instanceof KeyedRows) loads.push([table, (key) => stored.tables[name].get(key)]);
    if (table instanceof Pages)
      loads.push([table, (query) => readPage(name, stored, JSON.parse(query))]);
    if (!(table instanceof Journal)) continue;
    const { keyOf, groupOf } = table.keys;
    loads.push(
      [table.requests, (request) => stored.tables[name].get(request)],
      [table, (key) => rows().find((row) => keyOf(row) === key)],
      [table.groups, (group) => rows().filter((row) => groupOf(row) === group)],
    );
  }
  let hasLoaded = false;
  for (const [table, load] of loads) {
    for (const key of table.takeWanted()) {
      table.set(key, load(key) ?? null);
      hasLoaded = true;
    }
  }
  return hasLoaded;
}

/** For each table of pages: the rows that a query selects, in their order. */
const pageRows = {
  queue: ({ tables }, { item, shape }) =>
    [...tables.queue.values()]
      .filter((row) => row.item === item && row.shape === shape)
      .sort((first, second) => (isAhead(first, second) ? -1 : 1)),
  entryPages: ({ tables }, { after }) =>
    [...tables.entries.values()].filter(({ position }) => position > after),
  counterPages: ({ counters }, { prefix, after }) =>
    [...counters.values()]
      .filter(({ name }) => name.startsWith(prefix) && name > after)
      .sort((first, second) => (first.name < second.name ? -1 : 1)),
};

const readPage = (name, stored, query) => pageRows[name](stored, query).slice(0, query.limit);

function save(state, stored) {
  stored.events.push(...state.events);
  stored.jobs.push(...state.newJobs);
  for (const table of ["payments", "refunds", "counters"]) {
    for (const [id, { after }] of state[table].changed) stored[table].set(id, after);
  }
  for (const name of state.reservations.changed.keys())
    stored.reservations.set(name, state.reservations.peek(name));
  for (const [name, { changed = [], added = [], joined = [], left = [] }] of Object.entries(
    state.tables,
  )) {
    const rows = stored.tables[name];
    for (const [request, { after }] of changed) rows.set(request, after);
    for (const row of added) rows.set(rows.size, row);
    for (const row of joined) rows.set(`${row.rank} ${row.id}`, row);
    for (const row of left) rows.delete(`${row.rank} ${row.id}`);
  }
  for (const key of state.changedItems.keys()) {
    if (state.items.find(key)) stored.items.set(key, state.items.get(key));
    else stored.items.delete(key);
  }
  for (const no of [...state.newOrders, ...state.changedOrders.keys()]) {
    stored.orders.set(no, state.orders.get(no));
  }
  for (const confirmation of state.newConfirmations) {
    stored.confirmations.set(pairKey(confirmation.orderNo, confirmation.reference), confirmation);
  }
}
