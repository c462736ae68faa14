import { afterAll, expect, onTestFinished, test } from "vitest";
import { verdict } from "../support/api.ts";
import { addKey } from "../support/operators.ts";
import { chosen, ticketingSteps } from "../support/performances.ts";
import { startStack } from "../support/stack.ts";
import { transferSteps } from "../support/transfers.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const { api, sql, stop } = await startStack(allowLoopback);
afterAll(stop);

const { performance, purchase, manage, scan } = ticketingSteps(api);
const { offer, tryOffer, accept, pass, withdraw, received } = transferSteps(api);
const holders = (...names) => names.map((name) => ({ name, document: `DOC${name}` }));
const search = async (id, text) =>
  (await manage(id, "POST", "/ticket-search", { text })).body.tickets.map(({ name }) => name);

async function aNight(payer) {
  const id = await performance({ rules: { transfers: true, namedTickets: true } });
  const order = await purchase(id, payer, {
    ...chosen("A1", "A2"),
    holders: holders("Ann", "Amy"),
  });
  return { id, order, no: order.no, ticket: order.tickets[0] };
}

test("after a transfer the recipient has the ticket, and its sender sees nothing of it", async () => {
  const receiver = await addReceiver(api, { events: ["ticket.transferred"] }, onTestFinished);
  const { id, no, ticket } = await aNight("ann");
  const link = await offer("ann", no, [ticket.code]);
  const preview = await api.send("POST", "/v1/transfers/preview", { body: { token: link.token } });
  expect(preview.body).toMatchObject({
    status: "open",
    performance: { id, namedTickets: true },
    tickets: [{ tier: "Tier a", seat: { id: "A1" } }],
  });
  expect(JSON.stringify(preview.body)).not.toMatch(new RegExp(`${ticket.code}|Ann`));

  const { status, body } = await accept("bob", link, { holders: holders("Bob") });

  expect(status).toBe(201);
  expect(await received("bob")).toEqual([body]);
  const [{ code, name }] = body.tickets;
  expect([name, code === ticket.code]).toEqual(["Bob", false]);
  const left = (await api.shopper("ann", "GET", `/v1/orders/${no}`)).body;
  const links = (await api.shopper("ann", "GET", `/v1/orders/${no}/transfers`)).body.data;
  expect(left).toMatchObject({ tickets: [{ name: "Amy" }], places: [{ transferred: true }, {}] });
  expect(links).toMatchObject([{ status: "accepted", ticketIds: [ticket.id] }]);
  expect(JSON.stringify([left, links])).not.toMatch(new RegExp(`${code}|bob`, "i"));
  expect(verdict(await api.shopper("bob", "GET", `/v1/orders/${no}`))).toBe("404 not_found");

  expect([await search(id, "ann"), await search(id, "bob")]).toEqual([["Amy"], ["Bob"]]);
  expect((await manage(id, "GET", "/attendees.csv")).body).toMatch(/,Bob,.*,bob,/);
  expect((await scan(id, ticket.code)).body.verdict).toBe("replaced");
  await receiver.drained();
  const [{ data }] = receiver.events();
  expect(data).toMatchObject({ fromUserId: "ann", toUserId: "bob", tickets: [{ name: "Bob" }] });
  expect(JSON.stringify(data)).not.toContain(code);
  await api.expectCleanAudit(id);
});

test("a recipient passes a ticket on, and a stranger finds neither the order nor its links", async () => {
  const { id, no, ticket, order } = await aNight("cat");
  await pass("cat", no, [ticket.id], "dan", { holders: holders("Dan") });

  expect(verdict(await tryOffer("dan", no, [order.tickets[1].id]))).toBe("400 invalid_request");
  const link = await offer("dan", no, [ticket.id]);
  expect(verdict(await withdraw("cat", no, link))).toBe("404 not_found");
  expect(verdict(await tryOffer("eve", no, [ticket.id]))).toBe("404 not_found");
  for (const token of [no, `${no}.`, `${link.token}0`, "nonsense"])
    expect(verdict(await accept("eve", { token }))).toBe("404 not_found");
  await accept("eve", link, { holders: holders("Eve") });

  expect([await received("dan"), (await received("eve")).length]).toEqual([[], 1]);
  const { key: token } = await addKey(api, ["orders:read"]);
  const [shown] = (await api.send("GET", `/v1/admin/orders/${no}/tickets`, { token })).body.tickets;
  expect(shown).toMatchObject({ userId: "eve", transfers: [{ toUserId: "dan" }, {}] });
  expect(shown).not.toHaveProperty("code");
  await api.expectCleanAudit(id);
});

test("an operator reissues a code and corrects a name, and the door follows", async () => {
  const { id, no, ticket } = await aNight("fay");
  const act = (name, body) =>
    api.admin("POST", `/orders/${no}/tickets/${name}`, { ticketId: ticket.id, ...body });

  const { code } = (await act("reissue")).body;
  await act("rename", { name: " Zoë ", document: "NEW-1234" });

  expect(verdict(await act("reissue", { ticketId: code }))).toBe("404 not_found");
  expect(verdict(await act("resend"))).toBe("409 wrong_state");
  const found = await Promise.all(
    ["zoe", "new1234", "Ann", "DOCAnn"].map((text) => search(id, text)),
  );
  expect(found).toEqual([["Zoë"], ["Zoë"], [], []]);
  expect((await scan(id, ticket.code)).body.verdict).toBe("replaced");
  expect((await scan(id, code)).body).toMatchObject({ name: "Zoë", inside: true });
  await api.expectCleanAudit(id);
});

test.each([
  [/does not belong to whom/, (details) => delete details.places[0].owner],
  [/changed hands and kept its code/, (details) => delete details.places[0].oldCodes],
  [/was received, but not accepted/, (details) => delete details.transfers[0].end],
  [/cannot find it/, (details) => Object.assign(details.transfers[0], { id: "OTHER" })],
])("the audit finds that a transfer %s", async (problem, damage) => {
  const { id, no, ticket } = await aNight("gus");
  await pass("gus", no, [ticket.id], "hal", { holders: holders("Hal") });
  const [stored] = await sql(`select details from orders where no = '${no}'`);
  const details = JSON.parse(stored.details);
  damage(details);
  await sql(`update orders set details = '${JSON.stringify(details)}' where no = '${no}'`);

  expect((await manage(id, "GET", "/audit")).body.problems.join()).toMatch(problem);
});
