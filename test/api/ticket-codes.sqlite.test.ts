import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { verdict } from "../support/api.ts";
import { addKey, signInAsNew } from "../support/operators.ts";
import { best, ticketingSteps } from "../support/performances.ts";
import { startStack } from "../support/stack.ts";
import { addReceiver, allowLoopback, isSignedWith } from "../support/webhooks.ts";

const { api, stop } = await startStack(allowLoopback);
afterAll(stop);

const { performance, hold, purchase, invite, scan, reread } = ticketingSteps(api);

async function keyFor(...scopes) {
  const { key: token } = await addKey(api, scopes);
  return (method, path, body) => api.send(method, `/v1/admin${path}`, { token, body });
}

test("a read-only operator sees tickets without codes, and their owner and a manager see them", async () => {
  const order = await purchase(await performance(), "ann");
  const [{ code, ...ticket }] = order.tickets;
  const ticketsFor = async (role) =>
    (await (await signInAsNew(api, role, role)).send("GET", `/v1/admin/orders/${order.no}`)).body
      .tickets;

  expect(await ticketsFor("read_only")).toEqual([ticket]);
  expect(await ticketsFor("manager")).toEqual([{ code, ...ticket }]);
  expect((await api.shopper("ann", "GET", `/v1/orders/${order.no}`)).body.tickets[0].code).toBe(
    code,
  );
});

test("a key that is shown no code confirms, issues, and refunds one ticket by its id", async () => {
  const id = await performance();
  const till = await keyFor("orders:write");
  const { no, amount } = await hold(id, "ann", best(2));
  const refund = (reference, ticket) =>
    till("POST", `/orders/${no}/refund`, { reference, tickets: [ticket] });

  const { body: paid } = await till("POST", `/orders/${no}/confirm`, { reference: "paid", amount });
  const { tickets } = await reread(paid);
  const { body: after } = await refund("first", paid.tickets[0].id);
  const { body: free } = await till("POST", `/campaigns/${id}/complimentary`, best(1));

  expect(JSON.stringify([paid, after, free])).not.toContain('"code"');
  expect(after.tickets).toEqual([paid.tickets[1]]);
  for (const gone of [paid.tickets[0].id, free.tickets[0].id])
    expect(verdict(await refund("again", gone))).toBe("400 invalid_request");
  expect((await scan(id, tickets[0].code)).body.verdict).toBe("refunded");
  expect((await scan(id, tickets[1].code)).status).toBe(201);
});

describe("the door", async () => {
  const door = await keyFor("tickets:admit");
  const search = (id, text) => door("POST", `/campaigns/${id}/ticket-search`, { text });
  const admit = (id, body) => door("POST", `/campaigns/${id}/check-ins`, body);

  test("admits what it finds, once, and is never shown the code", async () => {
    const id = await performance();
    const [{ code }] = (await invite(id, { name: "Ann Lee", ...best(1) })).body.tickets;

    const found = await search(id, "lee");
    const ticketId = found.body.tickets[0].id;
    const answers = [
      await admit(await performance(), { ticketId }),
      await admit(id, { ticketId }),
      await admit(id, { ticketId }),
    ];

    expect(answers.map(({ status, body }) => body.verdict ?? status)).toEqual([
      "other_performance",
      201,
      "used",
    ]);
    expect(JSON.stringify([found, answers])).not.toContain(code);
    expect((await scan(id, code)).body.verdict).toBe("used");
  });

  test("takes no id for a code, no unpaid place for a ticket, and exactly one of the two", async () => {
    const id = await performance();
    const {
      no,
      tickets: [ticket],
    } = await purchase(id, "ann");
    const unpaid = await hold(id, "bob");

    for (const body of [
      { code: ticket.id },
      ...[`${unpaid.no}-1`, `${no}-2`, no, "nonsense"].map((ticketId) => ({ ticketId })),
    ])
      expect(verdict(await admit(id, body))).toBe("404 not_found");
    for (const body of [{}, { code: ticket.code, ticketId: ticket.id }])
      expect(verdict(await admit(id, body))).toBe("400 invalid_request");
  });

  test("refuses one letter however it is written, and takes a surname of one character", async () => {
    const id = await performance();
    for (const name of ["Ann Li 2", "Анна", "张三", "김민수"])
      await invite(id, { name, ...best(1) });
    await purchase(id, "7");

    for (const text of ["a", " N ", "á", "Ａ", "a\u0301", "н", "2"])
      expect((await search(id, text)).body.errors, text).toMatchObject([{ field: "text" }]);
    for (const text of ["li", "张", "김", "7"])
      expect((await search(id, text)).body.tickets, text).toHaveLength(1);
  });

  test("logs each search and whose orders it showed, without a code or a document", async () => {
    const id = await performance({ rules: { namedTickets: true } });
    const holders = [{ name: "Ann Lee", document: "E12345678" }];
    const { no, tickets } = await purchase(id, "ann", { holders });

    for (const text of ["Lee", tickets[0].code, "E12345678", "a"]) await search(id, text);

    const { data } = (await api.admin("GET", `/log?target=${id}`)).body;
    const entries = data.filter(({ action }) => action === "searchTickets");
    const shown = { count: 1, orders: [no] };
    expect(entries.map(({ actor }) => actor.name)).toEqual(Array(4).fill("A key"));
    expect(entries.map(({ details }) => details).reverse()).toEqual([
      { name: "Lee", ...shown },
      shown,
      shown,
      { count: 0, orders: [] },
    ]);
  });
});

describe("a webhook", () => {
  const events = ["order.confirmed"];
  const ticketsSent = (receiver) => receiver.events().map(({ data }) => data.tickets[0]);

  test("gets codes only while it is set to, in a replay too", async () => {
    const plain = await addReceiver(api, { events }, onTestFinished);
    const trusted = await addReceiver(api, { events, ticketCodes: true }, onTestFinished);
    const [{ code, ...ticket }] = (await purchase(await performance(), "ann")).tickets;
    await Promise.all([plain.drained(), trusted.drained()]);

    await api.admin("PATCH", trusted.path, { ticketCodes: false });
    await api.admin("POST", `${trusted.path}/deliveries/${(await trusted.log())[0].id}/replay`);
    await trusted.drained();

    expect(ticketsSent(plain)).toEqual([ticket]);
    expect(isSignedWith(plain.secret, plain.requests[0])).toBe(true);
    expect((await plain.log())[0].body).toBe(plain.requests[0].body);
    expect(ticketsSent(trusted)).toEqual([{ code, ...ticket }, ticket]);
  });

  test("cannot be made to send codes somewhere by a key that may not read them", async () => {
    const manager = await keyFor("webhooks:manage");
    const plain = await addReceiver(api, { events }, onTestFinished);
    const trusted = await addReceiver(api, { events, ticketCodes: true }, onTestFinished);
    const { url } = plain;

    const answers = [
      await manager("POST", "/webhooks", { url, ticketCodes: true }),
      await manager("PATCH", plain.path, { ticketCodes: true }),
      await manager("PATCH", trusted.path, { url }),
      await manager("PATCH", trusted.path, { description: "Printer" }),
      await manager("PATCH", trusted.path, { url, ticketCodes: false }),
    ];

    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 200, 200]);
  });
});
