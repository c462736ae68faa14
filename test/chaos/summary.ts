import { groupBy, sum } from "./checker/rows.ts";
import { grantedAfterRefusal } from "./checker/told.ts";
import { faults } from "./faults/catalogue.ts";

const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

export function describeChaos({ seed, stack, faults: names, gapMs, startedAt, endedAt, breaches }) {
  const gap = gapMs === undefined ? "" : `, longest gap ${seconds(gapMs)}`;
  const verdict = breaches.length > 0 ? "FAILED" : "ok";
  return `Seed ${seed} ${verdict}: ${names.join(" + ")} on ${stack}, ${seconds(endedAt - startedAt)}${gap}`;
}

/** How much of each thing really happened in a chaos run. */
export function countWork({ operations, rows }) {
  const count = (values, matches) => values.filter(matches).length;
  const became = (status) => (order) => order.history.some((event) => event.status === status);
  return {
    calls: operations.length,
    resends: sum(operations, ({ tries }) => tries.length - 1),
    refusals: count(operations, ({ refusal }) => refusal),
    orders: rows.orders.length,
    helps: rows.helps.length,
    draws: rows.draws.length,
    entries: rows.entries.length,
    offers: rows.entries.filter(({ status }) => status === "offered").length,
    lapses: count(rows.orders, became("expired")),
    cancels: count(rows.orders, became("cancelled")),
    payments: count(rows.payments, ({ captured }) => captured > 0),
    refunds: rows.refunds.length,
    "granted after a refusal": grantedAfterRefusal({ operations, rows }).length,
  };
}

/** Each result is a chaos run with its `work` counted. */
export function printSummary(results) {
  const longest = (some) => {
    const gaps = some.flatMap(({ gapMs }) => gapMs ?? []);
    return gaps.length > 0 ? seconds(Math.max(...gaps)) : "";
  };
  const table = {};
  for (const [name, { isSurvived }] of Object.entries(faults)) {
    const own = results.filter(({ injected }) => injected.some((fault) => fault.name === name));
    const [alone, mixed] = [true, false].map((is) =>
      own.filter((one) => (one.faults.length === 1) === is),
    );
    table[name] = {
      alone: alone.length,
      mixed: mixed.length,
      "gap alone": longest(alone),
      "held to 5 s": isSurvived,
      "gap mixed": longest(mixed),
    };
  }
  console.table(table);

  const list = (entries) => entries.map(([name, count]) => `${count} ${name}`).join(", ");
  const tally = (values) =>
    list([...groupBy(values.sort(), String)].map(([name, all]) => [name, all.length]));
  const kills = results
    .flatMap(({ injected }) => injected)
    .filter(({ name }) => /killed/.test(name));
  const works = results.flatMap(({ work }) => work ?? []);
  console.log(`Stacks: ${tally(results.map(({ stack }) => stack))}`);
  console.log(`Killed: ${tally(kills.map(({ target = "redis" }) => target))}`);
  console.log(
    `Work: ${list(Object.keys(works[0] ?? {}).map((name) => [name, sum(works, (work) => work[name])]))}`,
  );
}
