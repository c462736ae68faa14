import { afterAll, expect, onTestFinished, test } from "vitest";
import { startAliyun } from "../support/aliyun.ts";
import { crowd, tokenFor, verdict } from "../support/api.ts";
import { listSteps } from "../support/lists.ts";
import { askForCode, startCouriers } from "../support/mock-servers.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy } from "../support/operators.ts";
import { drawTerms, offerTerms, prize } from "../support/promotions.ts";
import { stackForTest } from "../support/sites.ts";
import { aBoard, bidding, task } from "../support/task-boards.ts";

const couriers = await startCouriers();
const { api, sql, advance, inSeconds, stop } = await startStackWithMovableTime({
  ...couriers.settings,
  publicUrl: "https://shop.test",
  noticeChannels: "email,phone",
  bulkMailPerSecond: "100",
  bulkSmsPerSecond: "100",
});
afterAll(() => Promise.all([stop(), couriers.stop()]));

const { join, withdraw, entryOf } = listSteps(api);
const mailed = (name, more) =>
  tokenFor(name, { email: `${name}@example.com`, locale: "en", ...more });
const numberOf = (index) => `+86138${`${index}`.padStart(8, "0")}`;
const mailsTo = (name) =>
  couriers.mailServer.mails
    .filter(({ to }) => `${to}` === `${name}@example.com`)
    .map(({ text }) => text);
const textsOf = ({ requests }) => requests.map(({ body }) => JSON.parse(body));
const post = (path, token, body, client = api) =>
  client.send("POST", `/v1${path}`, { token, body, headers: { "idempotency-key": "key" } });
const remind = (id, token, client) => post(`/campaigns/${id}/reminder`, token, {}, client);
const allSent = () =>
  expect.poll(() => sql("select lane from outbox where status <> 'done'")).toEqual([]);
const jobsOf = (id) => sql(`select status, attempts from outbox where subject = '${id}'`);
const inShanghai = (at) => new Date(Date.parse(at) + 8 * 3_600_000).toISOString().slice(11, 16);

test("a reminder goes by mail before SMS, in the token's language and the campaign's zone", async () => {
  const opensAt = inSeconds(700);
  const id = await api.sale({ opensAt });
  await remind(id, mailed("ann", { phone: numberOf(1) }));
  await remind(id, tokenFor("bob", { email: "none", phone: "138 0000 0002" }));
  await remind(id, tokenFor("cat"));

  await advance({ seconds: 101 });

  await expect.poll(() => jobsOf(id)).toMatchObject(Array(2).fill({ status: "done" }));
  const time = inShanghai(opensAt);
  expect(mailsTo("ann")).toEqual([
    expect.stringMatching(
      `^A sale opens on .*${time} GMT\\+8[^]*https://shop.test/campaigns/${id}$`,
    ),
  ]);
  expect(textsOf(couriers.provider)).toMatchObject([
    {
      type: "notice.reminder",
      data: { to: numberOf(2), text: expect.stringContaining(`${time} 开售`) },
    },
  ]);
});

test("a reminder that is held up does not go out after it was removed, or its sale moved or closed", async () => {
  const names = ["kept", "removed", "moved", "closed"];
  const opensAt = inSeconds(700);
  const ids = await crowd(4, () => api.sale({ opensAt }));
  await crowd(4, (index) => remind(ids[index], mailed(names[index])));
  couriers.mailServer.refusal = () => "Later";
  await advance({ seconds: 101 });
  const refused = () => sql("select id from outbox where log like '%Later%'");
  await expect.poll(refused).toHaveLength(4);

  await api.shopper("removed", "DELETE", `/v1/campaigns/${ids[1]}/reminder`);
  await api.admin("PATCH", `/campaigns/${ids[2]}`, { opensAt: inSeconds(86_400) });
  await api.admin("POST", `/campaigns/${ids[3]}/close`);
  couriers.mailServer.mails.length = 0;
  couriers.mailServer.refusal = () => undefined;
  await advance({ seconds: 600 });

  await allSent();
  expect(names.map(mailsTo)).toEqual([[expect.stringContaining("A sale opened on")], [], [], []]);
});

test("everyone in a ballot is told their result, and a winner the time to pay by", async () => {
  const ballot = { entriesCloseAt: inSeconds(60), offerSeconds: 172_800, reviewSeconds: 0 };
  const id = await api.sale({ stock: 1, ballot });
  const names = ["dan", "eve", "fay"];
  const entries = await crowd(3, (index) => join(id, "", { token: mailed(names[index]) }));
  await api.admin("POST", `/campaigns/${id}/entries/exclude`, {
    ids: [entries[2].id],
    reason: "A script",
  });

  await advance({ seconds: 61 });

  await expect.poll(() => names.flatMap(mailsTo)).toHaveLength(3);
  const isDan = (await entryOf(id, "dan")).status === "offered";
  const [winner, loser] = isDan ? names : ["eve", "dan"];
  const offered = await entryOf(id, winner);
  const { body: order } = await api.shopper(winner, "GET", `/v1/orders/${offered.orderNo}`);
  expect(mailsTo(winner)[0]).toMatch(new RegExp(`Pay by .*${inShanghai(order.holdUntil)} GMT`));
  expect(mailsTo(loser)[0]).toMatch(/not drawn.*keep your place/);
  expect(mailsTo("fay")[0]).toContain("ended without an offer");
  const sealed = await api.send("GET", `/v1/campaigns/${id}/ballot/entries`);
  expect(JSON.stringify([entries, offered, order, sealed.body])).not.toContain("@example.com");

  await withdraw(offered);
  await expect.poll(() => mailsTo(loser)[1]).toContain("is held for you");
});

test("a prize, a bargain that a friend wins and a task that a timer awards reach a host's user", async () => {
  const draw = await api.sale(drawTerms({ items: [prize("mug", 1_000_000)] }));
  const drawn = await post(`/campaigns/${draw}/draws`, mailed("gus"));
  const offer = await api.sale(offerTerms());
  const { body: bargain } = await post(`/campaigns/${offer}/bargains`, mailed("hal"), {
    item: "a",
  });
  for (let friend = 0; friend < bargain.cuts; friend++)
    await post(`/bargains/${bargain.id}/helps`, tokenFor(`friend${friend}`));
  const board = await aBoard(api, { items: [task("a")], ...bidding({ biddingSeconds: 60 }) });
  const bid = await post(`/campaigns/${board.id}/items/a/bids`, mailed("ivy"), { amount: 1 });

  await advance({ seconds: 61 });

  await expect
    .poll(() => ["gus", "hal", "ivy"].map((name) => mailsTo(name)[0]))
    .toEqual(
      ["won a prize", "Your bargain", "given a task"].map((words) =>
        expect.stringContaining(words),
      ),
    );
  expect(JSON.stringify([drawn.body, bargain, bid.body])).not.toContain("@example.com");
  for (const id of [draw, offer, board.id]) await api.expectCleanAudit(id);
});

test("a crowd is texted at the rate, holds up no order or code, and leaves them their budget", async () => {
  const own = await startCouriers();
  onTestFinished(own.stop);
  const settings = { noticeChannels: "phone", smsDailyBudget: "40", bulkSmsPerSecond: "20" };
  const { api, sql } = await stackForTest({ ...own.settings, ...behindProxy, ...settings });
  const phoned = (index) => tokenFor(`user${index}`, { phone: numberOf(index) });
  const headers = { authorization: `Bearer ${phoned(99)}` };
  const { body: order } = await api.order(await api.sale(), "", { headers });
  const id = await api.sale({ opensAt: new Date(Date.now() + 300_000).toISOString() });
  const types = () => textsOf(own.provider).map(({ type }) => type);

  await crowd(30, (index) => remind(id, phoned(index), api));

  await expect
    .poll(() => sql("select id from outbox where log like '%kept for sign-in%'"))
    .toHaveLength(10);
  await api.confirm(order);
  expect(verdict(await askForCode(api, numberOf(100)))).toBe("201");
  await expect.poll(types).toHaveLength(22);
  expect(types()).toEqual(expect.arrayContaining(["notice.confirmed", "sign_in.code"]));
  const times = textsOf(own.provider)
    .filter(({ type }) => type === "notice.reminder")
    .map(({ timestamp }) => Date.parse(timestamp));
  // Nineteen gaps of 50 ms, less what a busy machine can delay the first by.
  expect(Math.max(...times) - Math.min(...times)).toBeGreaterThan(500);
});

test("Aliyun gets a reminder's title and time as its template takes them", async () => {
  const aliyun = await startAliyun();
  onTestFinished(aliyun.stop);
  const { api } = await stackForTest({
    ...{ smsProvider: "aliyun", smsUrl: aliyun.url, smsAccount: "id", smsSecret: "secret" },
    ...{ smsFrom: "秒杀", smsTemplate: "SMS_1", smsNoticeTemplates: "reminder=SMS_3" },
    noticeChannels: "phone",
  });
  const opensAt = new Date(Date.now() + 300_000).toISOString();
  const id = await api.sale({ title: "茶".repeat(40), opensAt });

  await remind(id, mailed("ann", { phone: numberOf(1) }), api);

  await expect
    .poll(() => aliyun.delivered)
    .toMatchObject([
      { title: "茶".repeat(35), time: expect.stringContaining(inShanghai(opensAt)) },
    ]);
});
