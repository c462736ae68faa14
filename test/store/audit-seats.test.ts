import { afterAll, expect, test } from "vitest";
import { best, chosen, ticketingSteps } from "../support/performances.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, sql, stop } = await startStack();
afterAll(stop);

const { performance, hold, purchase, manage } = ticketingSteps(api);
const holders = (document) => ({ holders: [{ name: "A holder", document }] });

/** Ann holds A1, Bob has paid for A2, Cat has paid for the floor, and A6 is blocked. */
async function aNightWithHistory() {
  const id = await performance({ rules: { namedTickets: true } });
  await hold(id, "ann", { ...chosen("A1"), ...holders("E1000001") });
  await purchase(id, "bob", { ...chosen("A2"), ...holders("E1000002") });
  await purchase(id, "cat", { ...best(1, "floor"), ...holders("E1000003") });
  await manage(id, "POST", "/seats/block", { seats: ["A6"] });
  await api.expectCleanAudit(id);
  return id;
}

const rewrite = (from, to) => `update orders set details = replace(details, '${from}', '${to}')`;

test.each([
  ["a seat with no reservation", "delete from reservations", "name = 'seat:A2'", "seat:A2"],
  ["a document with no reservation", "delete from reservations", "name like 'doc%'", "document:"],
  ["a block that was lost", "delete from reservations", "name = 'seat:A6'", "its total is 5"],
  [
    "a seat reserved for another",
    "update reservations set order_no = 'X'",
    "name = 'seat:A1'",
    "seat:A1",
  ],
  [
    "a reservation with no order",
    "update reservations set order_no = 'X'",
    "name = 'seat:A6'",
    "should be free",
  ],
  ["a block on no seat", "update reservations set name = 'seat:Z9'", "name = 'seat:A6'", "seat:Z9"],
  ["a seat in two orders", rewrite('"A1"', '"A2"'), "user_id = 'ann'", "seat:A2"],
  ["a seat that is not in the hall", rewrite('"A1"', '"Z9"'), "user_id = 'ann'", "not in its tier"],
  ["a paid place with no ticket", rewrite('"code"', '"lost"'), "user_id = 'bob'", "its tickets"],
  ["a place in another tier", rewrite('"floor"', '"a"'), "user_id = 'cat'", "its places"],
  ["a ticket that the door cannot find", "delete from tickets", "true", "ticket"],
])("the audit finds %s", async (_, tampering, rows, words) => {
  const id = await aNightWithHistory();

  await sql(`${tampering} where campaign_id = '${id}' and ${rows}`);

  expect((await manage(id, "GET", "/audit")).body).toEqual({
    ok: false,
    problems: expect.arrayContaining([expect.stringContaining(words)]),
  });
});

test.each([
  ["reservation of a seat", "reservations", "name = 'seat:A1'"],
  ["reservation of a blocked seat", "reservations", "name = 'seat:A6'"],
  ["reservation of a document", "reservations", "name like 'document:%'"],
  ["ticket with one code", "tickets", "true"],
])("the database refuses a second %s", async (_, table, rows) => {
  const id = await aNightWithHistory();
  const [row] = await sql(`select * from ${table} where campaign_id = '${id}' and ${rows}`);

  const copying = nodes[0].engine.store.transaction((session) =>
    session.insert(table, [{ ...row, order_no: "ANOTHER" }]),
  );

  await expect(copying).rejects.toMatchObject({ fault: "rejected" });
});
