import { afterAll, expect, onTestFinished, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { best, chosen, row, ticketingSteps, upTo } from "../support/performances.ts";
import { dialectOf, redisClient } from "../support/sites.ts";

const stack = await startStackWithMovableTime();
afterAll(stack.stop);

const { api, advance, sql } = stack;
const { performance, hold, purchase, manage, invite, refund, scan } = ticketingSteps(api);
const aNamedNight = (terms) => performance({ rules: { namedTickets: true }, ...terms });
const number = "11010119900307123X";

function named(...documents) {
  const holders = documents.map((document, at) => ({ name: `张${at + 1}`, document }));
  return { ...best(documents.length), holders };
}

test("each ticket shows its holder, with the document masked", async () => {
  const order = await purchase(await aNamedNight(), "ann", named(number, "E12345678"));

  expect(order.tickets).toMatchObject([
    { name: "张1", document: "**************123X", seat: { id: "A1" } },
    { name: "张2", document: "******678", seat: { id: "A2" } },
  ]);
});

test("holders must be one valid person for each ticket, and only where tickets are named", async () => {
  const id = await aNamedNight();
  const fieldOf = async (body, campaign = id) =>
    (await api.order(campaign, "ann", body)).body.errors[0].field;

  expect(await fieldOf(best(1))).toBe("holders");
  expect(await fieldOf({ ...named(number), ...best(2) })).toBe("holders");
  expect(await fieldOf(named(number, number.toLowerCase()))).toBe("holders[1].document");
  expect(await fieldOf(named("12"))).toBe("holders[0].document");
  expect(await fieldOf({ holders: [{ name: " ", document: number }] })).toBe("holders[0].name");
  expect(await fieldOf(named(number), await performance())).toBe("holders");
});

test("a document has one ticket a night, however it is typed and whoever asks", async () => {
  const id = await aNamedNight();
  await hold(id, "ann", named(number));

  const again = await api.order(id, "bob", named("E12345678", "１１０１０１ 19900307-123x"));

  expect(again).toMatchObject({ status: 409, body: { code: "limit_reached", holder: 1 } });
  expect(verdict(await api.order(id, "bob", { ...named(number), ...best(1, "floor") }))).toBe(
    "409 limit_reached",
  );
  expect(verdict(await invite(id, named(number)))).toBe("409 limit_reached");
  await hold(id, "bob", named("E12345678"));
  await hold(await aNamedNight(), "bob", named(number));
});

test("a document's refusal names its order, to that order's owner alone", async () => {
  const id = await aNamedNight({ perUserLimit: 2 });
  const order = await hold(id, "ann", named(number));
  const again = async (userId) => (await api.order(id, userId, named("E12345678", number))).body;

  expect(await again("bob")).toMatchObject({ holder: 1 });
  expect(await again("bob")).not.toHaveProperty("order");
  expect(await again("ann")).toMatchObject({ holder: 1, order: { no: order.no, status: "held" } });
  await api.confirm(order);
  expect((await again("ann")).order).toEqual({ no: order.no, status: "confirmed" });
});

test("a repeat is the same order, and another document under its key is refused", async () => {
  const id = await aNamedNight();
  const order = await hold(id, "ann", { key: "k", ...named(number) });

  expect(await hold(id, "ann", { key: "k", ...named(number.toLowerCase()) })).toEqual(order);
  expect(verdict(await api.order(id, "ann", { key: "k", ...named("E12345678") }))).toBe(
    "422 key_reused",
  );
});

test("the same holders in other places are another request", async () => {
  const id = await aNamedNight();
  const lines = [
    { item: "a", quantity: 1 },
    { item: "floor", quantity: 1 },
  ];
  const request = { key: "k", ...named(number, "E12345678"), lines };
  await hold(id, "ann", request);

  expect(verdict(await api.order(id, "ann", { ...request, lines: lines.toReversed() }))).toBe(
    "422 key_reused",
  );
});

test("of many accounts with the same documents, one wins for each, and none spoils another's chance", async () => {
  const id = await aNamedNight({ seats: row("A", upTo(11)) });

  const answers = await crowd(150, (at) =>
    api.order(id, `tout-${at}`, named(`E100${Math.floor(at / 15)}`)),
  );

  expect(tally(answers)).toEqual({ 201: 10, "409 limit_reached": 140 });
  await api.expectCleanAudit(id);
});

test("expiry frees a document, and late money does not take it from its new order", async () => {
  const id = await aNamedNight();
  const order = await hold(id, "ann", named(number));
  await advance({ seconds: 301 });
  await expect.poll(() => api.stock(id)).toMatchObject({ held: 0 });

  await hold(id, "bob", { ...named(number), ...chosen("A6") });

  expect(verdict(await api.confirm(order))).toBe("409 limit_reached");
  await api.expectCleanAudit(id);
});

test.each([true, false])(
  "a refund with restock %s frees only that ticket's document",
  async (restock) => {
    const id = await aNamedNight();
    const order = await purchase(id, "ann", named(number, "E12345678"));

    await refund(order, { restock, tickets: [order.tickets[0].code] });

    expect(verdict(await api.order(id, "bob", named(number)))).toBe("201");
    expect(verdict(await api.order(id, "bob", named("E12345678")))).toBe("409 limit_reached");
    await api.expectCleanAudit(id);
  },
);

const listTables = {
  sqlite: "select name from sqlite_schema where type = 'table'",
  postgres: "select tablename as name from pg_tables where schemaname = 'public'",
  mysql: "select table_name as name from information_schema.tables where table_schema = database()",
};

test("the number is in no table, Redis command or answer but the owner's own export", async () => {
  const commands = [];
  const monitor = stack.redis && (await redisClient(stack).monitor());
  monitor?.on("monitor", (_time, parts) => commands.push(parts));
  onTestFinished(() => monitor?.disconnect());
  const id = await aNamedNight();

  const order = await purchase(id, "ann", named(number));
  const answers = [
    await invite(id, named("11010119900307999X")),
    await api.order(id, "bob", named(number)),
    await api.order(id, "bob", named(`${number}护`)),
    await scan(id, order.tickets[0].code),
    await manage(id, "POST", "/ticket-search", { text: number }),
    await api.shopper("ann", "GET", "/v1/orders"),
    await api.admin("GET", "/log"),
  ];
  for (const path of ["orders", "ledger", "orders.csv", "attendees.csv"]) {
    answers.push(await manage(id, "GET", `/${path}`));
  }

  const rows = [];
  for (const { name } of await sql(listTables[dialectOf(stack).name])) {
    rows.push(await sql(`select * from ${name}`));
  }
  if (monitor) await expect.poll(() => JSON.stringify(commands)).toContain("*123X");
  const spelt = (value) => JSON.stringify(value).replaceAll(" ", "");
  for (const kept of [answers, rows]) expect(spelt(kept)).toContain("*123X");
  for (const kept of [answers, rows, commands]) expect(spelt(kept)).not.toContain("19900307");
  expect(spelt(answers)).not.toMatch(/sealed|digest/);
  expect(spelt(await manage(id, "GET", "/attendees-with-documents.csv"))).toContain(number);
});
