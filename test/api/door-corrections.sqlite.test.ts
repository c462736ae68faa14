import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { addKey } from "../support/operators.ts";
import { chosen, ticketingSteps } from "../support/performances.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const { performance, purchase, manage, invite, refund, reread, scan } = ticketingSteps(api);
const { key: token } = await addKey(api, ["tickets:admit"], "North door");
const reason = "The wrong row";
const undo = (id, body) =>
  api.send("POST", `/v1/admin/campaigns/${id}/check-ins/undo`, {
    token,
    body: { reason, ...body },
  });
const listed = async (id) => (await api.all("/performances")).find((each) => each.id === id);
const undoLog = async (id) =>
  (await api.admin("GET", `/log?target=${id}`)).body.data.filter(
    ({ action }) => action === "undoCheckIn",
  );

async function anAdmission() {
  const id = await performance();
  const order = await purchase(id, "ann", chosen("A1"));
  const { body: ticket } = await scan(id, order.tickets[0].code);
  return { id, order, ticket };
}

test.each(["code", "ticketId"])(
  "door staff undo an admission by %s, once, and the log keeps it without the code",
  async (field) => {
    const { id, ticket } = await anAdmission();
    const named = { [field]: field === "code" ? ticket.code.toLowerCase() : ticket.id };

    const [first, second] = [await undo(id, named), await undo(id, named)];

    expect(first).toMatchObject({ status: 200, body: { id: ticket.id, usedAt: null } });
    expect(second).toMatchObject({ status: 409, body: { verdict: "unused" } });
    const log = await undoLog(id);
    const { usedAt, usedBy } = ticket;
    expect(log).toMatchObject([
      { actor: { name: "North door" }, details: { ticketId: ticket.id, reason, usedAt, usedBy } },
    ]);
    expect(JSON.stringify([first, second, log]).toUpperCase()).not.toContain(ticket.code);
    expect(await listed(id)).toMatchObject({ admitted: 0, sold: 1 });
    expect((await scan(id, ticket.code)).status).toBe(201);
    await api.expectCleanAudit(id);
  },
);

test("an undo that is unclear, or meant for something else, changes nothing", async () => {
  const { id, order, ticket } = await anAdmission();
  const { code } = ticket;

  for (const body of [{}, { code, ticketId: ticket.id }, { code, reason: " " }])
    expect(verdict(await undo(id, body))).toBe("400 invalid_request");
  expect(verdict(await undo(id, { code: ticket.id }))).toBe("404 not_found");
  expect((await undo(await performance(), { code })).body.verdict).toBe("other_performance");
  expect((await undo(id, { code, usedAt: "2020-01-01T00:00:00Z" })).body.verdict).toBe("used");
  await refund(order);
  expect((await undo(id, { code })).body.verdict).toBe("refunded");

  expect(await undoLog(id)).toEqual([]);
});

test("refunded tickets leave the count of the admitted, however a refund groups them", async () => {
  const id = await performance();
  await manage(id, "POST", "/seats/block", { seats: ["A1"] });
  const { body: order } = await invite(id, chosen("A1", "A2", "A3", "A4"));
  const other = await purchase(id, "bob", chosen("A5"));
  for (const { code } of [...order.tickets.slice(0, 3), ...other.tickets]) await scan(id, code);

  await refund(order, chosen("A3"));
  expect(await listed(id)).toMatchObject({ admitted: 3, sold: 4 });

  await refund(order);
  expect(await listed(id)).toMatchObject({ admitted: 1, sold: 1 });
});

test("cancelling a performance refunds every ticket, fulfilled or used, and marks it for the door", async () => {
  const { id, order: used } = await anAdmission();
  const sent = await purchase(id, "bob", chosen("A2"));
  expect((await api.admin("POST", `/orders/${sent.no}/fulfil`)).body.status).toBe("fulfilled");
  const keeping = await manage(id, "POST", "/cancel", { refundFulfilled: false });
  expect(keeping.body.errors).toMatchObject([{ field: "refundFulfilled" }]);
  expect((await listed(id)).cancelledAt).toBeNull();

  const { cancelledAt } = (await manage(id, "POST", "/cancel", {})).body;

  await expect.poll(() => listed(id)).toMatchObject({ sold: 0, admitted: 0, cancelledAt });
  for (const order of [used, sent]) {
    expect(await reread(order)).toMatchObject({ status: "refunded", tickets: [] });
    expect((await scan(id, order.tickets[0].code)).body.verdict).toBe("cancelled");
  }
  await api.expectCleanAudit(id);
});
