import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { crowd } from "../support/api.ts";
import { aClient } from "../support/clients.ts";
import { askForCode, redeem, startMailServer } from "../support/mock-servers.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy } from "../support/operators.ts";
import { buy } from "../support/shorthand.ts";

const mailServer = await startMailServer();
const stack = await startStackWithMovableTime({
  ...mailServer.settings,
  ...behindProxy,
  publicUrl: "https://shop.test",
});
const { api, nodes, sql, advance } = stack;
afterAll(() => stack.stop().then(mailServer.stop));

let people = 0;

/** The order of someone who has signed in by mail. */
async function anOrder({ language = "en", ...terms } = {}) {
  const to = `shopper-${++people}@example.com`;
  await askForCode(api, to, { language });
  const { code } = mailServer.mails.findLast((mail) => mail.to[0] === to);
  const { token } = (await redeem(api, to, code)).body;
  const headers = { authorization: `Bearer ${token}` };
  const { body: order } = await api.order(await api.sale({ perUserLimit: 2, ...terms }), "", {
    headers,
    ...buy(["a", 2]),
  });
  const read = async () => (await api.send("GET", `/v1/orders/${order.no}`, { token })).body;
  const mails = () => mailServer.mails.filter((mail) => mail.to[0] === to).slice(1);
  const jobs = () => sql(`select * from outbox where subject = '${order.no}'`);
  return {
    order,
    token,
    read,
    mails,
    jobs,
    /** The text of each mail, once none is waiting. */
    async sent() {
      await expect
        .poll(async () => (await jobs()).filter(({ status }) => status === "pending"))
        .toEqual([]);
      return mails().map(({ text }) => text);
    },
  };
}

const typesOf = ({ notices }) => notices.map(({ type }) => type);

test("a confirmation and each refund are noted on the order and mailed, once", async () => {
  const { order, read, sent } = await anOrder({ title: "Tea <b>& cups" });
  const refund = (body) => api.admin("POST", `/orders/${order.no}/refund`, body);
  const part = { ...buy(["a", 1]), reference: "part" };

  await crowd(3, () => api.confirm(order, "once"));
  await sent();
  await crowd(3, () => refund(part));
  await api.admin("POST", `/orders/${order.no}/fulfil`);
  await refund();

  const refundNotice = { type: "refund", amount: 100, currency: "CNY", reason: "operator" };
  expect((await read()).notices).toMatchObject([{ type: "confirmed" }, refundNotice, refundNotice]);
  const [confirmation, ...refunds] = await sent();
  expect(confirmation).toContain(`${order.no} for Tea <b>& cups is confirmed`);
  expect(confirmation).toContain(`https://shop.test/orders/${order.no}`);
  expect(refunds).toEqual(Array(2).fill(expect.stringContaining("1.00 is being refunded")));
});

test("mail is in the language of the sign-in, and gives a refund's reason", async () => {
  const { order, sent, mails } = await anOrder({ language: "zh-CN", title: "秒杀" });
  await api.confirm(order);
  expect(await sent()).toEqual([expect.stringContaining(`您在“秒杀”的订单 ${order.no} 已确认。`)]);

  await api.admin("POST", `/campaigns/${order.campaignId}/cancel`, {});

  await expect.poll(() => mails()[1]?.text).toMatch(/正在退款 ¥2\.00。原因：活动已取消。/);
});

test("someone with the host's token gets the notice on the order, and no mail is queued", async () => {
  const { body } = await api.confirm((await api.order(await api.sale(), "ann@example.com")).body);

  expect(typesOf(body)).toEqual(["confirmed"]);
  expect(await sql(`select id from outbox where subject = '${body.no}'`)).toEqual([]);
});

test.each([
  ["by socket", {}],
  ["by polling", { openSocket: null }],
])("watchOrders tells %s of a notice that changes no status", async (_, options) => {
  const { order, token } = await anOrder({ holdSeconds: 3600 });
  const told = [];
  const { client } = aClient(nodes[0], { token, ...options });
  client.live.watchOrders((seen) => told.push([seen.status, ...typesOf(seen)].join(" ")));
  await expect.poll(() => told).toEqual(["held"]);

  await advance({ seconds: 3000 });
  await expect.poll(() => told).toEqual(["held", "held hold_ending"]);
  await api.confirm(order);

  await expect
    .poll(() => told)
    .toEqual(["held", "held hold_ending", "confirmed hold_ending confirmed"]);
});

test.each([
  { holdSeconds: 1800, minutes: 5 },
  { holdSeconds: 43_200, minutes: 60 },
])(
  "a hold of $holdSeconds s is reminded $minutes minutes ahead, and ends on time",
  async ({ holdSeconds, minutes }) => {
    const { order, read, sent } = await anOrder({ holdSeconds });
    // Once a hold that ends then has gone, the poll has looked at everything due by then.
    async function advanceAndLook(seconds) {
      const witness = await api.sale({ holdSeconds: seconds });
      await api.order(witness, "witness");
      await advance({ seconds });
      await expect.poll(() => api.stock(witness)).toMatchObject({ held: 0 });
      return read();
    }

    expect(typesOf(await advanceAndLook(holdSeconds - minutes * 60 - 30))).toEqual([]);
    await advance({ seconds: 30 });
    await expect.poll(async () => typesOf(await read())).toEqual(["hold_ending"]);
    expect(await sent()).toEqual([expect.stringContaining(`lapses in ${minutes} min`)]);
    expect(await advanceAndLook(minutes * 60 - 30)).toMatchObject({
      status: "held",
      holdUntil: order.holdUntil,
    });

    await advance({ seconds: 30 });
    await expect
      .poll(read)
      .toMatchObject({ status: "expired", notices: [{ type: "hold_ending" }] });
    expect(await sent()).toHaveLength(1);
    await api.expectCleanAudit(order.campaignId);
  },
);

test("there is no reminder for a short hold, a paid order, or a hold that is already over", async () => {
  const [short, paid] = [
    await anOrder({ holdSeconds: 1799 }),
    await anOrder({ holdSeconds: 1800 }),
  ];
  const witness = await anOrder({ holdSeconds: 1800 });
  await api.confirm(paid.order);
  await paid.sent();
  await advance({ seconds: 1700 });
  await expect.poll(async () => typesOf(await witness.read())).toEqual(["hold_ending"]);
  await witness.sent();
  const missed = await anOrder({ holdSeconds: 1800 });

  await advance({ seconds: 1800 });

  for (const { read } of [short, missed]) {
    await expect.poll(read).toMatchObject({ status: "expired", notices: [] });
  }
  expect(typesOf(await paid.read())).toEqual(["confirmed"]);
});

test("a refused mail is tried five more times under one Message-ID, and the log says so", async () => {
  const { order, mails, jobs, sent } = await anOrder();
  const warnings = nodes.map(({ log }) => vi.spyOn(log, "warn"));
  mailServer.refusal = () => "Try later";
  onTestFinished(() => {
    mailServer.refusal = () => undefined;
  });
  await api.confirm(order);

  for (const [index, seconds] of [5, 60, 600, 3600, 21_600].entries()) {
    await expect.poll(async () => JSON.parse((await jobs())[0].log).length).toBe(index + 1);
    await advance({ seconds });
  }

  expect(await sent()).toHaveLength(6);
  expect(new Set(mails().map(({ head }) => /^message-id: (.+)/im.exec(head)[1])).size).toBe(1);
  expect(JSON.stringify(warnings.flatMap(({ mock }) => mock.calls))).toContain(order.no);
});
