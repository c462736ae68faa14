import { afterAll, expect, test } from "vitest";
import { upgradeDoor } from "../../src/store/migrations/0016-door.ts";
import { schemaEditor } from "../../src/store/migrations/schema-editor.ts";
import { Session } from "../../src/store/session.ts";
import { crowd, signToken, tally, verdict } from "../support/api.ts";
import { addKey, signInAsNew } from "../support/operators.ts";
import { best, chosen, row, ticketingSteps, upTo } from "../support/performances.ts";
import { connectTo, dialectOf } from "../support/sites.ts";
import { startStack } from "../support/stack.ts";

const stack = await startStack();
const { api, sql, stop } = stack;
afterAll(stop);

const { performance, hold, purchase, manage, invite, refund, scan } = ticketingSteps(api);
const doors = await crowd(
  2,
  async (at) => (await addKey(api, ["tickets:admit"], `Door ${at}`)).key,
);
const search = async (id, text) =>
  (await manage(id, "POST", "/ticket-search", { text })).body.tickets;
const namesFound = async (id, text) => (await search(id, text)).map(({ name }) => name).sort();

const countsOf = async (id) => (await api.all("/performances")).find((each) => each.id === id);

async function aNightOf(names) {
  const id = await performance({ seats: row("A", upTo(40)), rules: { namedTickets: true } });
  const holders = names.map((name, at) => ({ name, document: `E0000${at}` }));
  await invite(id, { ...best(names.length), holders });
  return id;
}

async function aTicket(terms) {
  const id = await performance(terms);
  const order = await purchase(id, "ann", chosen("A1"));
  return { id, order, code: order.tickets[0].code };
}

test("two doors that scan together admit once, and the second sees when and where", async () => {
  const id = await performance({ seats: row("A", upTo(20)) });
  const { tickets } = await purchase(id, "ann", best(20));

  const pairs = await crowd(20, (at) =>
    crowd(2, (door) => scan(id, tickets[at].code, { token: doors[door], key: `scan-${at}` })),
  );

  for (const pair of pairs) {
    expect(pair.map(({ status }) => status).sort()).toEqual([201, 409]);
    const first = pair.findIndex(({ status }) => status === 201);
    const { usedAt } = pair[first].body;
    expect(Math.abs(Date.parse(usedAt) - Date.now())).toBeLessThan(60_000);
    expect(pair[1 - first].body).toMatchObject({
      code: "wrong_state",
      verdict: "used",
      ticket: { usedAt, usedBy: `Door ${first}` },
    });
  }
  expect(await countsOf(id)).toMatchObject({ sold: 20, admitted: 20 });
  await api.expectCleanAudit(id);
});

test("a door's own repeat is admitted again, and its next scan is not", async () => {
  const { id, code } = await aTicket();

  const repeats = await crowd(5, () => scan(id, code, { key: "first" }));

  for (const repeat of repeats)
    expect(repeat).toMatchObject({ status: 201, body: repeats[0].body });
  expect(repeats[0].body).toMatchObject({ tier: "Tier a", seat: { row: "A", number: 1 } });
  expect((await scan(id, code, { key: "second" })).body).toMatchObject({
    verdict: "used",
    performance: { admitted: 1 },
  });
});

test("with no key, a typed code is admitted once, after the sale has closed too", async () => {
  const { id, code } = await aTicket();
  await manage(id, "POST", "/close");

  expect((await scan(id, code.toLowerCase().replace(/.{4}/g, "$& "))).status).toBe(201);
  expect(verdict(await scan(id, code))).toBe("409 wrong_state");
  for (const unknown of ["0".repeat(16), "not a code"]) {
    expect(verdict(await scan(id, unknown))).toBe("404 not_found");
  }
});

test("another night's ticket names its night, and is still good for it", async () => {
  const rules = { startsAt: "2099-05-02T11:30:00.000Z", venue: "The Hall" };
  const { id, code } = await aTicket({ title: "Second night", rules });

  const { status, body } = await scan(await performance(), code);

  expect(status).toBe(409);
  expect(body).toMatchObject({
    verdict: "other_performance",
    performance: { id, title: "Second night", ...rules },
  });
  expect((await scan(id, code)).status).toBe(201);
});

test("a refunded ticket is refused, and its seat is resold under a new code", async () => {
  const id = await performance();
  const order = await purchase(id, "ann", chosen("A1", "A2"));
  await refund(order, chosen("A1"));

  const [resold] = (await purchase(id, "bob", chosen("A1"))).tickets;

  expect((await scan(id, order.tickets[0].code)).body.verdict).toBe("refunded");
  expect((await scan(id, resold.code)).status).toBe(201);
  expect((await scan(id, order.tickets[1].code)).status).toBe(201);
});

test("a cancelled performance admits nobody", async () => {
  const { id, code } = await aTicket();

  expect((await manage(id, "POST", "/cancel")).status).toBe(200);

  expect((await scan(id, code)).body.verdict).toBe("cancelled");
  await expect.poll(() => api.stock(id)).toMatchObject({ sold: 0 });
  await api.expectCleanAudit(id);
});

test("a shopper has the evening or the money, never both", async () => {
  const id = await performance({ seats: row("A", upTo(12)), rules: { shopperRefunds: true } });
  const orders = await crowd(12, (at) => purchase(id, `fan-${at}`, best(1)));

  const pairs = await crowd(12, (at) => {
    const { no, userId, tickets } = orders[at];
    const rivals = [
      () => scan(id, tickets[0].code),
      () => api.shopper(userId, "POST", `/v1/orders/${no}/refund`),
    ];
    return crowd(2, (turn) => rivals[(at + turn) % 2]());
  });

  for (const pair of pairs) expect(pair.filter(({ status }) => status < 300)).toHaveLength(1);
  expect(tally(pairs.flat())["409 wrong_state"]).toBe(12);
});

test("tickets are found by any part of a name, as text, and only for this night", async () => {
  const id = await performance();
  const longest = "🎫".repeat(100);
  for (const name of ["José Lee", "Leela", "张三丰", "100% Ann_", longest]) {
    await invite(id, { name, ...best(1) });
  }
  await invite(await performance(), { name: "Lee", ...best(1) });

  expect(await namesFound(id, "LEE")).toEqual(["José Lee", "Leela"]);
  expect(await namesFound(id, " jose l")).toEqual(["José Lee"]);
  expect(await namesFound(id, "三")).toEqual(["张三丰"]);
  expect(await namesFound(id, longest)).toEqual([longest]);
  expect(await namesFound(id, "ann_ 100%")).toEqual(["100% Ann_"]);
  for (const text of [" ", "%", "_", "!", "\\", "'", "l_e", "le%la"])
    expect(await namesFound(id, text), text).toEqual([]);
});

test("names are matched word by word, in any order, as people type them", async () => {
  const typedFor = {
    "ΝΙΚΟΣ ΠΑΠΑΣ": ["ΝΙΚΟΣ", "νίκος", "Papas Nikos"],
    Weiß: ["WEISS"],
    "O’Neill": ["O'Neill", "oneill", "O Neill"],
    阿依古丽·买买提: ["阿依古丽买买提", "买买提 阿依古丽"],
    "John Paul Sample": ["John Sample", "johnpaul", "Sample, J."],
    "Zoë Smith": ["Smith Zoe"],
    "Jörg Müller": ["jorg muller", "MUELLER JOERG"],
    "Eva Schroeder": ["Schröder"],
    张三: ["张三", "张 三"],
    章三: ["章三"],
  };
  const id = await aNightOf(Object.keys(typedFor));

  for (const [name, texts] of Object.entries(typedFor))
    for (const text of texts) expect(await namesFound(id, text), text).toEqual([name]);
  expect(await namesFound(id, "John Smith")).toEqual([]);
});

test("the closest names come first, so a crowd of partial matches hides nobody", async () => {
  const id = await aNightOf([
    ...upTo(31).map((at) => `Caroline Weiss ${at}`),
    "Wei Lin",
    "Lin Wei",
  ]);

  const { body } = await manage(id, "POST", "/ticket-search", { text: "lin wei" });

  expect(body.tickets.slice(0, 2)).toMatchObject([{ name: "Lin Wei" }, { name: "Wei Lin" }]);
  expect([body.tickets.length, body.mayHaveMore]).toEqual([30, true]);
});

test("a very short search picks out a person, and never lists a crowd", async () => {
  const id = await aNightOf([
    ...["王一", "王二", "王三", "王小二"],
    ...["Ann Li", "Andy Wu", "Ana Ng", "An", "Joan Bell"],
  ]);

  for (const text of ["王", "王 王"]) {
    const { body } = await manage(id, "POST", "/ticket-search", { text });
    expect(body).toEqual({ tickets: [], mayHaveMore: true });
  }
  expect(await namesFound(id, "an")).toEqual(["An"]);
  for (const text of ["a an", "ll"]) expect(await namesFound(id, text)).toEqual([]);
  expect(await namesFound(id, "王二")).toEqual(["王二"]);
  expect(await namesFound(id, "wu")).toEqual(["Andy Wu"]);
});

test("a document finds its refunded ticket, beside the one bought since", async () => {
  const id = await performance({ rules: { namedTickets: true } });
  const holders = [{ name: "Ann", document: "E1234567" }];
  await refund(await purchase(id, "ann", { holders }));
  expect(await search(id, "e1234567")).toMatchObject([{ name: "Ann", refunded: true }]);

  await purchase(id, "ann", { holders });

  const found = await search(id, "e1234567");
  expect(found.map(({ refunded }) => refunded).sort()).toEqual([false, true]);
});

test("the upgrade makes old tickets searchable, and recounts who is admitted", async () => {
  const id = await performance({ rules: { namedTickets: true } });
  const holders = [
    { name: "Zoë Weiß", document: "E1234567" },
    { name: "Li Wu", document: "E7654321" },
  ];
  const order = await purchase(id, "ann", { ...chosen("A1", "A2"), holders });
  for (const { code } of order.tickets) await scan(id, code);
  await refund(order, chosen("A1"));
  await sql(
    `update tickets set document_digest = null, folded_name = replace(replace(folded_name, ' ', ''), 'ss', 'ß')
    where campaign_id = '${id}'`,
  );
  await sql(
    `update campaigns set details = replace(details, '"admitted":1', '"admitted":2') where id = '${id}'`,
  );
  expect(await countsOf(id)).toMatchObject({ admitted: 2, sold: 1 });

  const [dialect, connection] = [dialectOf(stack), await connectTo(stack)];
  const schema = await schemaEditor(dialect.schema, connection);
  for (const _ of [1, 2]) await upgradeDoor(schema, new Session(dialect, connection));

  for (const text of ["weiss zoe", "E1234567"])
    expect(await namesFound(id, text)).toEqual(["Zoë Weiß"]);
  expect(await namesFound(id, "wu li")).toEqual(["Li Wu"]);
  expect(await countsOf(id)).toMatchObject({ admitted: 1, sold: 1 });
  await api.expectCleanAudit(id);
});

test("tickets are found by a document, a code, an order or a user, once paid for", async () => {
  const id = await performance({ rules: { namedTickets: true } });
  const holder = (name, at) => ({ name, document: `E000000${at}` });
  const order = await purchase(id, "buyer", { ...best(2), holders: ["Ann", "Bob"].map(holder) });
  await hold(id, "buyer", { ...best(1), holders: [holder("Cat", 2)] });

  expect(await namesFound(id, "e000 0001")).toEqual(["Bob"]);
  expect(await namesFound(id, order.tickets[0].code)).toEqual(["Ann"]);
  for (const text of [order.no, "buyer"])
    expect(await namesFound(id, text)).toEqual(["Ann", "Bob"]);
  for (const text of ["Cat", "E0000002"]) expect(await namesFound(id, text)).toEqual([]);
  expect(await namesFound(await performance(), order.no)).toEqual([]);
});

test("a buyer whose token's name has odd characters still gets a ticket", async () => {
  const id = await performance();
  const token = signToken({
    sub: "ann",
    name: "Ann\u0000 Lee\ud800",
    exp: Date.now() / 1000 + 600,
  });
  const order = await hold(id, "ann", { headers: { authorization: `Bearer ${token}` } });

  expect(verdict(await api.confirm(order))).toBe("200");
});

test("door staff admit and search, and see no buyer, price or draft", async () => {
  const { id, order, code } = await aTicket();
  const draft = await api.draft({ kind: "ticketing" });
  const { send } = await signInAsNew(api, "dora", "door");
  const path = `/v1/admin/campaigns/${id}`;

  const answers = [
    await send("GET", "/v1/admin/performances"),
    await send("POST", `${path}/ticket-search`, { text: code }),
    await send("POST", `${path}/check-ins`, { code }),
    await send("POST", `${path}/check-ins`, { code }),
  ];

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 201, 409]);
  const seen = JSON.stringify(answers.map(({ body }) => body));
  expect(seen).not.toMatch(RegExp(`userId|"ann"|amount|price|${draft}`, "i"));
  for (const other of [
    path,
    `${path}/attendees.csv`,
    `${path}/sales`,
    `/v1/admin/orders/${order.no}`,
  ]) {
    expect(verdict(await send("GET", other))).toBe("403 forbidden");
  }
});
