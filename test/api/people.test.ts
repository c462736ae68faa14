import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { Api, secrets, verdict } from "../support/api.ts";
import { signInByCode, startCouriers } from "../support/mock-servers.ts";
import { best, ticketingSteps } from "../support/performances.ts";
import { bargainSteps, drawSteps, importSheet } from "../support/promotions.ts";
import { patient } from "../support/sites.ts";
import { startStack } from "../support/stack.ts";
import { aBoard, done, task, workerToken } from "../support/task-boards.ts";

// People can sign in by phone here, and not by email.
const couriers = await startCouriers();
const { api, nodes, sql, stop } = await startStack({
  ...patient,
  ...couriers.settings,
  emailSignIn: "off",
});
afterAll(() => Promise.all([stop(), couriers.stop()]));

const { lottery, grant, give, draw } = drawSteps(api);
const { performance, invite } = ticketingSteps(api);
const signIn = (phone) => signInByCode(api, couriers, phone);
const read = (path, { token }) => done(api.send("GET", `/v1${path}`, { token }));
const lookUp = async (...people) =>
  (await done(api.admin("POST", "/people/look-up", { people }))).people;
// The node that takes a block obeys it at once. The others have two seconds.
const firstNode = new Api(nodes[0].url);
const block = (...values) =>
  firstNode.admin("POST", "/blocks", { subject: "user", values, reason: "R" });
const aDraw = () => lottery({ rules: { chancesTotal: 0 } });
const contactsLike = (digits) => sql(`select id from shoppers where contact like '%${digits}'`);

async function post(path, { token }, body = { lines: [{ item: "a", quantity: 1 }] }, node = api) {
  const request = { token, body, headers: { "idempotency-key": randomUUID() } };
  for (;;) {
    const answer = await node.send("POST", `/v1/campaigns/${path}`, request);
    if (answer.status !== 202) return answer;
  }
}

test("what a number is given before its first sign-in is there afterwards, however it was spelt", async () => {
  const [id, board, night] = [await aDraw(), await aBoard(api), await performance()];
  await done(grant(id, "13900139000", 5));
  await done(
    importSheet(api, id, "chances", "userId,chances\n139 0013 9000\ufe0f,1\n13900139000.0,1\n"),
  );
  const orders = [
    await done(give(id, "\u202a+86 139-0013-9000\u202c")),
    await done(board.assign("１３９００１３９０００")),
    await done(invite(night, { ...best(1), userId: "1\ufe0f3900139000" })),
  ];
  expect(await lookUp("13900139000")).toMatchObject([{ status: "not_signed_in" }]);

  const shopper = await signIn("+8613900139000");

  expect(await read(`/campaigns/${id}/chances`, shopper)).toMatchObject({ chancesLeft: 7 });
  expect((await read("/orders", shopper)).data.map(({ no }) => no).sort()).toEqual(
    orders.map(({ no }) => no).sort(),
  );
  const { userId } = shopper;
  const person = { userId, name: null, contact: "+8613900139000", status: "known" };
  expect(await lookUp("13900139000", userId, `${userId}\u200b`)).toEqual([person, person, person]);
  // Reading the log is no permission to see contacts.
  expect(JSON.stringify(await api.all("/log"))).not.toContain("0139000");
});

test("a sheet of chances is not granted again once a spreadsheet has respelt its numbers", async () => {
  const id = await aDraw();
  const send = (phone) => importSheet(api, id, "chances", `phone,chances\n${phone},1`);
  await done(send("+86 139 0013 9020"));

  for (const phone of ["13900139020", "+8613900139020"])
    expect((await send(phone)).body.errors).toMatchObject([{ row: 2, field: "reference" }]);
});

test("a blocked number is refused from its first sign-in, and its block is found by it", async () => {
  const id = await api.sale();
  const { data: blocks } = await done(block("13900139001\ufe0f", "+8613900139001"));

  const shopper = await signIn("+8613900139001");

  expect(blocks).toMatchObject([{ value: shopper.userId }]);
  expect(verdict(await post(`${id}/orders`, shopper, undefined, firstNode))).toBe("403 blocked");
  expect((await done(api.admin("GET", "/blocks?value=13900139001"))).data).toEqual(blocks);
  await expect
    .poll(async () => (await api.admin("GET", "/refusals?userId=13900139001")).body.data)
    .toMatchObject([{ code: "blocked" }]);
});

test("every filter takes a contact, and a person's page names their items", async () => {
  const shopper = await signIn("+8613900139002");
  const prizes = [{ key: "a", name: "Mug", price: 1, stock: 9, oddsPpm: 1_000_000 }];
  const id = await lottery({ items: prizes });
  const offer = await bargainSteps(api).offer({ item: { name: "Kettle" } });
  await done(grant(id, shopper.userId, 1));
  await done(post(`${id}/draws`, shopper, {}));
  await done(draw(id, "another"));
  await done(post(`${offer}/bargains`, shopper, { item: "a" }));

  for (const list of [`${id}/chances`, `${id}/draws`, `${id}/orders`, `${offer}/bargains`]) {
    const { data } = await done(api.admin("GET", `/campaigns/${list}?userId=13900139002`));
    expect(data, list).toMatchObject([{ userId: shopper.userId }]);
  }
  expect((await done(api.admin("GET", "/person?person=13900139002"))).campaigns).toMatchObject([
    { items: [{ key: "a", name: "Mug" }] },
    { items: [{ key: "a", name: "Kettle" }] },
  ]);
});

test("looking, a dry run and a refused list store no contact", async () => {
  const path = `/v1/admin/campaigns/${await aDraw()}/import/chances?dryRun=true`;
  const rawBody = "phone,chances\n13900139003,1\nAlice Wong,1\n1390013900,1";

  const preview = await done(api.send("POST", path, { token: secrets.adminKey, rawBody }));

  expect(preview).toMatchObject({ imported: 3, unknownPeople: [3, 4] });
  expect(await done(api.admin("GET", "/person?person=13900139003"))).toMatchObject({
    contact: "+8613900139003",
    status: "not_signed_in",
  });
  for (const nobody of ["\ufe0f", "x".repeat(129)])
    expect((await block("13900139003", nobody)).body.errors).toMatchObject([
      { field: "values[1]" },
    ]);
  expect(await contactsLike("13900139003")).toEqual([]);
});

test("a host's user is known by what they did, and not by what they were given", async () => {
  const [id, sale] = [await lottery(), await api.sale()];
  const board = await aBoard(api, { items: [task("a", { stock: 9 })] });
  const as = (sub, name) => ({ token: workerToken({ sub, name }) });
  await done(post(`${sale}/orders`, as("buyer", "Bea")));
  await done(draw(id, "winner", { name: "Wen" }));
  await done(board.grab({ sub: "worker", name: "Wim" }));
  await done(give(id, "worker"));
  await done(board.work(await done(board.assign("willing")), "accept"));
  await done(board.assign("Alice Wong"));
  await done(give(id, "Alice Wong"));
  await done(grant(id, "Alice Wong", 1));

  expect(await lookUp("buyer", "winner", "worker", "willing", "Alice Wong")).toMatchObject([
    { name: "Bea", status: "known" },
    { name: "Wen", status: "known" },
    { name: "Wim", status: "known" },
    { name: null, status: "known" },
    { name: null, status: "unknown" },
  ]);
});

test("a host's user id that looks like a contact stays theirs", async () => {
  const [id, sale] = [await aDraw(), await api.sale()];
  await done(api.order(sale, "13900139004"));
  const shopper = await signIn("+8613900139004");

  const named = ["13900139004", "+8613900139004", "Ann@example.com", "new\ufe0f", "❤️"];
  const ids = [];
  for (const text of named) ids.push((await done(grant(id, text, 1))).userId);

  expect(ids).toEqual(["13900139004", shopper.userId, "Ann@example.com", "new", "❤️"]);
});

test("a first sign-in and operators who name its number at that moment agree on one id", async () => {
  const id = await aDraw();

  const all = await Promise.all([
    signIn("+8613900139005"),
    ...[1, 2, 3].map(() => done(grant(id, "13900139005", 1))),
  ]);

  expect(new Set(all.map(({ userId }) => userId)).size).toBe(1);
});
