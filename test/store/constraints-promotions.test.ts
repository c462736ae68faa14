import { afterAll, expect, test } from "vitest";
import { bargainSteps, drawSteps } from "../support/promotions.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, sql, stop } = await startStack();
afterAll(stop);

const { store } = nodes[0].engine;
const { offer, start, help } = bargainSteps(api);
const { lotteryOfCodes, draw, grant } = drawSteps(api);

await help((await start(await offer(), "ann")).body, "bob");
const lottery = await lotteryOfCodes(["FIRST"]);
await grant(lottery, "ann", 1);
await draw(lottery, "ann");

test.each([
  ["bargains", "price = 399, cuts_made = 3", "cuts_end_at_the_floor"],
  ["bargains", "price = 401, cuts_made = 3", "cuts_end_at_the_floor"],
  ["bargains", "price = 400, cuts_made = 2", "cuts_end_at_the_floor"],
  ["bargains", "price = 400, cuts_made = 4", "cuts_end_at_the_floor"],
  ["helps", "cut = 0", "a_help_cuts_something"],
])("the database refuses %s with %s, on the way to 400 in 3", async (table, assignments, cause) => {
  const writing = store.transaction((session) =>
    session.query(`update ${table} set ${assignments}`),
  );

  await expect(writing).rejects.toMatchObject({
    fault: "rejected",
    message: expect.stringContaining(cause),
  });
});

const firstRows = {};
for (const table of ["helps", "bargains", "draws", "grants", "reservations"])
  [firstRows[table]] = await sql(`select * from ${table}`);

// The last column is the one further change that makes the copy acceptable.
test.each([
  ["help by one friend", "helps", { number: 2, request_key: "2" }, { user_id: "cat" }],
  ["help in one turn", "helps", { user_id: "dan" }, { number: 3 }],
  ["bargain under one key", "bargains", { id: "another" }, { request_key: "2" }],
  ["draw of one number", "draws", { request_key: "2" }, { number: 2 }],
  ["draw under one key", "draws", { number: 3 }, { request_key: "3" }],
  ["grant of one reference", "grants", {}, { user_id: "bob" }],
  ["holder of one code", "reservations", { order_no: "ANOTHER" }, { name: "code:x:0" }],
])("the database refuses a second %s", async (_, table, clashing, harmless) => {
  const insert = (changes) =>
    store.transaction((session) => session.insert(table, [{ ...firstRows[table], ...changes }]));

  await expect(insert(clashing)).rejects.toMatchObject({ fault: "rejected" });

  await insert({ ...clashing, ...harmless });
});
