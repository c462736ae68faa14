import {
  byCampaign,
  duplicates,
  groupBy,
  isLive,
  isSold,
  seatsOf,
  sum,
  unitsKept,
} from "./rows.ts";

const stockStates = ["available", "held", "sold"];

function stockOf({ codes }, { stock, seats, delivery }) {
  return delivery === "code" ? codes.length : (seats?.length ?? stock);
}

/** The counters agree with the stock that was put up, and with a recount of the orders. */
export function* counters(evidence) {
  for (const { campaign, items, orders } of byCampaign(evidence)) {
    for (const terms of campaign.items) {
      const unitsIn = (some) =>
        sum(
          some.flatMap((order) => order.order_lines),
          (line) => (line.item === terms.key ? unitsKept(line) : 0),
        );
      const total = stockOf(campaign, terms);
      const held = unitsIn(orders.filter(({ status }) => status === "held"));
      const sold = unitsIn(orders.filter(isSold));
      if (held + sold > total) yield `${terms.key} is oversold: ${held + sold} of ${total}`;
      const row = items.find(({ item_key }) => item_key === terms.key);
      const recount = { total, available: total - held - sold, held, sold };
      for (const [name, count] of Object.entries(recount)) {
        if (row?.[name] !== count) yield `${terms.key} has ${name} ${row?.[name]}, not ${count}`;
      }
    }
  }
}

/** Replayed from nothing, it is never negative, and ends at the counters. */
export function* ledger(evidence) {
  for (const { campaign, items, ledger: entries } of byCampaign(evidence)) {
    if (entries.some(({ seq }, index) => seq !== index + 1))
      yield `the ${campaign.kind} ledger has a gap`;
    for (const item of items) {
      const own = entries.filter(({ item_key }) => item_key === item.item_key);
      for (const state of stockStates) {
        let count = 0;
        for (const entry of own) {
          count += entry[`${state}_change`];
          if (count < 0) yield `${item.item_key} had ${state} ${count} at entry ${entry.seq}`;
        }
        if (count !== item[state]) yield `${item.item_key}'s ledger ends at ${state} ${count}`;
      }
    }
  }
}

/** Nobody was over a limit at any moment that the ledger shows. */
export function* limits(evidence) {
  for (const { campaign, orders, ledger: entries, draws } of byCampaign(evidence)) {
    if (campaign.kind === "tasks") yield* workLimits(campaign, orders);
    else if (campaign.kind === "draw") yield* drawLimits(campaign, draws);
    else yield* purchaseLimits(campaign, orders, entries);
  }
}

function* purchaseLimits(campaign, orders, entries) {
  const owners = new Map(orders.map(({ no, user_id }) => [no, user_id]));
  const holdings = new Map();
  for (const { order_no, item_key, held_change, sold_change } of entries) {
    if (!owners.has(order_no)) continue;
    const item = campaign.items.find(({ key }) => key === item_key);
    for (const { key = campaign.kind, perUserLimit } of [campaign, item]) {
      const whose = `${owners.get(order_no)}'s units of ${key}`;
      const units = (holdings.get(whose) ?? 0) + held_change + sold_change;
      holdings.set(whose, units);
      if (perUserLimit && units > perUserLimit) yield `${whose} came to ${units}`;
    }
  }
}

function* workLimits({ perUserLimit }, orders) {
  for (const [userId, own] of groupBy(orders.filter(isLive), (order) => order.user_id)) {
    const unfinished = own.filter(({ status }) => status !== "fulfilled").length;
    if (unfinished > perUserLimit) yield `${userId} has ${unfinished} unfinished tasks`;
    for (const task of duplicates(own, (order) => order.order_lines[0].item))
      yield `${userId} has two places on ${task}`;
  }
}

function* drawLimits({ rules }, draws) {
  for (const [userId, own] of groupBy(draws, (draw) => draw.user_id)) {
    const wins = own.filter(({ prize }) => prize !== null).length;
    if (own.length > rules.chancesTotal) yield `${userId} drew ${own.length} times`;
    if (wins > rules.maxWinsPerUser) yield `${userId} won ${wins} times`;
  }
}

/**
 * The run ends by buying all that is left, so anything still available could not be bought.
 * Reserve stock is never released, so if it sold after somebody gave up on it, they were wrongly refused.
 */
export function* unsold({ rows, operations }) {
  const attempts = operations.filter(({ reserve }) => reserve);
  for (const own of groupBy(attempts, ({ userId }) => userId).values()) {
    const { reserve, refusal, answeredAt } = own.at(-1);
    const wanted = reserve.item ?? reserve.seats[0];
    const takesIt = ({ order_lines, details }) =>
      order_lines[0].item === wanted || seatsOf(details?.places).includes(wanted);
    if (refusal && rows.orders.some((order) => order.created_at > answeredAt && takesIt(order)))
      yield `${wanted} was free, and was refused as ${refusal.code}`;
  }
  for (const { item_key, available } of rows.items) {
    if (available > 0) yield `${available} of ${item_key} could not be bought`;
  }
}
