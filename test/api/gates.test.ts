import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { crowd, verdict } from "../support/api.ts";
import { password, signIn } from "../support/operators.ts";
import { chosen, ticketingSteps } from "../support/performances.ts";
import { startStack } from "../support/stack.ts";
import { doorHashOf, transferSteps } from "../support/transfers.ts";

const { api, stop } = await startStack();
afterAll(stop);

const { performance, purchase, hold, manage, scan, refund } = ticketingSteps(api);
const { pass, offer, withdraw } = transferSteps(api);

async function aNight() {
  const id = await performance({ rules: { transfers: true, reEntry: true } });
  const order = await purchase(id, "ann", chosen("A1", "A2", "A3"));
  await hold(id, "bob", chosen("A4"));
  const list = (await manage(id, "GET", "/door-list")).body;
  const codes = order.tickets.map(({ code }) => code);
  const scanOf = (code, gate) => ({
    id: randomUUID(),
    hash: doorHashOf(id, code),
    ref: list.tickets.ref[0],
    at: new Date().toISOString(),
    gate,
  });
  const changes = (after) => manage(id, "GET", `/door-list/changes?after=${after}`);
  const statesIn = ({ tickets }, wanted) =>
    wanted.map((code) => tickets.state[tickets.hash.indexOf(doorHashOf(id, code))]).join("");
  return { id, order, list, codes, scanOf, changes, statesIn };
}

test("a gate's list has hashes and seats, and its changes bring sales, scans, refunds and transfers", async () => {
  const { id, order, list, codes, changes, statesIn } = await aNight();
  expect(list.tickets).toMatchObject({
    state: "vvv",
    number: ["1", "2", "3"],
    labels: [{ item: "a", tier: "Tier a", section: "Stalls" }],
  });
  expect(JSON.stringify(list)).not.toMatch(new RegExp([...codes, order.no, '"ann"'].join("|")));
  expect((await changes(list.cursor)).body).toMatchObject({ tickets: { hash: [] } });

  await scan(id, codes[0]);
  await refund(order, { tickets: [codes[1]] });
  const [given] = await pass("ann", order.no, [codes[2]], "cat");
  const [sold] = (await purchase(id, "dan", chosen("A5"))).tickets;

  const { body } = await changes(list.cursor);
  expect(statesIn(body, [...codes, given.code, sold.code])).toBe("irxvv");
  await manage(id, "POST", "/check-ins", { code: codes[0], direction: "out" });
  const next = (await changes(body.cursor)).body;
  expect([statesIn(next, [codes[0]]), next.tickets.hash.length]).toEqual(["o", 4]);
  const ofAnotherHistory = `${Number.parseInt(body.cursor, 10)}.OTHER`;
  expect(verdict(await changes(ofAnotherHistory))).toBe("409 wrong_state");
});

test("scans that two gates send twice at once are each kept once, and the double is listed", async () => {
  const { id, codes, scanOf } = await aNight();
  const queues = [
    [scanOf(codes[0], "North"), scanOf(codes[1], "North"), scanOf("0".repeat(16), "North")],
    [scanOf(codes[0], "South"), scanOf(codes[2], "South")],
  ];

  const answers = await crowd(4, (at) => manage(id, "POST", "/scans", { scans: queues[at % 2] }));

  expect(answers.slice(2).map(({ body }) => body)).toEqual([answers[0].body, answers[1].body]);
  const statuses = answers.slice(2).flatMap(({ body }) => body.results.map(({ status }) => status));
  expect(statuses.sort()).toEqual(["conflict", "recorded", "recorded", "recorded", "unknown"]);
  const [conflict, ...others] = await api.all(`/campaigns/${id}/scan-conflicts`);
  expect([conflict.gate, conflict.other.gate].sort()).toEqual(["North", "South"]);
  expect([conflict.conflict, conflict.ticket.seat.id, others]).toEqual(["used", "A1", []]);
  expect((await scan(id, codes[1])).body).toMatchObject({
    verdict: "used",
    ticket: { lastScan: { gate: "North" } },
    performance: { admitted: 3 },
  });
  await api.expectCleanAudit(id);
});

test("a re-entry that is reported before its exit is no conflict, and leaves the ticket inside", async () => {
  const { id, codes, scanOf } = await aNight();
  const report = (minutesAgo, direction) => {
    const at = new Date(Date.now() - minutesAgo * 60_000).toISOString();
    return manage(id, "POST", "/scans", { scans: [{ ...scanOf(codes[0]), at, direction }] });
  };
  await report(30, "in");
  await report(10, "in");
  expect(await api.all(`/campaigns/${id}/scan-conflicts`)).toHaveLength(1);

  await report(20, "out");

  expect((await scan(id, codes[0])).body.verdict).toBe("used");
  expect(await api.all(`/campaigns/${id}/scan-conflicts`)).toEqual([]);
});

test("a link that is made and taken back is no change to the gates' list", async () => {
  const { order, list, codes, changes } = await aNight();

  await withdraw("ann", order.no, await offer("ann", order.no, codes));

  expect((await changes(list.cursor)).body.cursor).toBe(list.cursor);
});

test("door staff who are limited to one performance reach no other", async () => {
  const [own, other] = await crowd(2, aNight);
  const staff = { username: "limited", name: "Staff", role: "door", password };
  const add = (more) => api.admin("POST", "/operators", { ...staff, ...more });
  expect(verdict(await add({ campaignIds: ["nothing"] }))).toBe("400 invalid_request");
  expect(verdict(await add({ campaignIds: [own.id], role: "manager" }))).toBe(
    "400 invalid_request",
  );
  const { id } = (await add({ campaignIds: [own.id] })).body;
  const { send } = await signIn(api, "limited");
  const tryAll = ({ id, codes: [code], scanOf }) =>
    Promise.all(
      [
        ["GET", "door-list"],
        ["POST", "check-ins", { code }],
        ["POST", "scans", { scans: [scanOf(code)] }],
        ["POST", "ticket-search", { text: code }],
      ].map(async ([method, path, body]) => {
        return (await send(method, `/v1/admin/campaigns/${id}/${path}`, body)).status === 403;
      }),
    );

  expect(await tryAll(own)).toEqual([false, false, false, false]);
  expect(await tryAll(other)).toEqual([true, true, true, true]);
  const atOwnDoor = (body) => send("POST", `/v1/admin/campaigns/${own.id}/check-ins`, body);
  expect(verdict(await atOwnDoor({ ticketId: other.order.tickets[1].id }))).toBe("404 not_found");
  expect((await atOwnDoor({ code: other.codes[1] })).body.verdict).toBe("other_performance");
  expect((await send("GET", "/v1/admin/performances")).body.data).toMatchObject([{ id: own.id }]);
  const edit = (body) => api.admin("PATCH", `/operators/${id}`, body);
  expect(verdict(await edit({ role: "read_only" }))).toBe("400 invalid_request");
  await edit({ campaignIds: null });
  expect(await tryAll(other)).toEqual([false, false, false, false]);
});
