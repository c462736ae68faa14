import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { crowd, verdict } from "../support/api.ts";
import {
  bargainSteps,
  codePrize,
  drawSteps,
  drawTerms,
  importSheet,
  prize,
} from "../support/promotions.ts";
import { anAddress, inShanghai } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const { api, stop } = await startStack(allowLoopback);
afterAll(stop);

const { lottery, lotteryOfCodes, draw, grant, give, odds, codeOf } = drawSteps(api);
const read = async (id, part = "") => (await api.admin("GET", `/campaigns/${id}${part}`)).body;
const faultsOf = ({ body }) => body.errors?.map(({ row, field }) => `${row} ${field}`);
const chancesOf = async (id, userId) =>
  (await api.shopper(userId, "GET", `/v1/campaigns/${id}/chances`)).body.chancesLeft;

test("the public sees the odds, the pool, the gifts and masked winners, but no draft's", async () => {
  const daily = { perDay: 3, carryOver: false };
  const id = await lottery({ items: [prize("a", 1_000_000, { daily, stock: 50 })] });
  await draw(id, "winner-id", { name: "Ann Lee" });
  await crowd(20, () => give(id, "bob"));
  const see = (part, of = id) => api.send("GET", `/v1/campaigns/${of}/${part}`);

  await expect
    .poll(async () => (await see("odds")).body)
    .toMatchObject({
      commitment: expect.stringMatching(/^[0-9a-f]{64}$/),
      seed: null,
      prizes: [{ item: "a", oddsPpm: 1_000_000, inPool: 2, inStock: 29, given: 20 }],
    });
  expect((await see("items")).body.data).toMatchObject([{ daily }]);
  expect((await see("winners")).body.data).toEqual([
    { name: "A**e", prize: "a", at: expect.any(String) },
  ]);
  expect(verdict(await see("odds", await api.draft(drawTerms())))).toBe("404 not_found");
});

test("a prize that lapsed or was given up is off the winners' list", async () => {
  const id = await lottery({ holdSeconds: 1 });
  const { orderNo: lapsing } = (await draw(id, "ann", { name: "Ann" })).body;
  await api.admin("PATCH", `/campaigns/${id}`, { holdSeconds: 600 });
  const { orderNo: unwanted } = (await draw(id, "bob", { name: "Bob" })).body;
  await draw(id, "cat", { name: "Cat" });

  await api.shopper("bob", "POST", `/v1/orders/${unwanted}/cancel`);
  await expect
    .poll(async () => (await api.admin("GET", `/orders/${lapsing}`)).body.status)
    .toBe("expired");

  const { body } = await api.send("GET", `/v1/campaigns/${id}/winners`);
  expect(body.data).toMatchObject([{ name: "C**t" }]);
});

test("draws are listed to their owner, and all of them to operators and in a sheet", async () => {
  const id = await lottery({ rules: { chancesPerDay: 2, maxWinsPerUser: 1 } });
  const draws = [];
  for (const userId of ["ann", "bob", "ann"]) draws.push((await draw(id, userId)).body);

  const { body: mine } = await api.shopper("ann", "GET", `/v1/campaigns/${id}/draws`);

  expect(mine.data).toEqual([draws[2], draws[0]]);
  const { nextCursor } = await read(id, "/draws?userId=ann&limit=1");
  expect((await read(id, `/draws?userId=ann&cursor=${nextCursor}`)).data).toEqual([draws[0]]);
  expect((await read(id, "/draws.csv")).replaceAll('"', "").trim().split(/\r?\n/).slice(2)).toEqual(
    [
      `${inShanghai(draws[1].at)},bob,,,1,${draws[1].roll},a,a,,a,a,goods,${draws[1].orderNo}`,
      `${inShanghai(draws[2].at)},ann,,,2,${draws[2].roll},a,a,cap_reached,,,,`,
    ],
  );
});

test("only its winner can claim a prize, which is then packed and tracked as a sale's is", async () => {
  const id = await lottery();
  const { orderNo } = (await draw(id, "ann")).body;
  const claim = (userId) =>
    api.shopper(userId, "POST", `/v1/orders/${orderNo}/claim`, { address: anAddress });

  expect(verdict(await claim("bob"))).toBe("404 not_found");
  expect((await claim("ann")).body.notices).toMatchObject([
    { type: "prize" },
    { type: "confirmed" },
  ]);

  expect(await read(id, "/orders.csv")).toContain(anAddress.street);
  await importSheet(api, id, "tracking", `order,tracking\n${orderNo},SF1`);
  expect((await read(id, "/orders")).data).toMatchObject([
    { status: "fulfilled", trackingNumber: "SF1" },
  ]);
  await api.expectCleanAudit(id);
});

test("a prize by webhook is announced once, and fulfilled by whoever delivers it", async () => {
  const receiver = await addReceiver(api, { events: ["prize.won"] }, onTestFinished);
  const items = [prize("a", 1_000_000, { delivery: "webhook" })];
  const id = await lottery({ items, rules: { maxWinsPerUser: 1 } });

  const { body: win } = await draw(id, "ann", { key: "once" });
  await draw(id, "ann", { key: "once" });
  await draw(id, "ann");

  await receiver.drained();
  expect(receiver.events()).toMatchObject([
    { type: "prize.won", data: { no: win.orderNo, prize: { delivery: "webhook", isGift: false } } },
  ]);
  expect((await api.admin("POST", `/orders/${win.orderNo}/fulfil`)).body.status).toBe("fulfilled");
  expect(verdict(await codeOf(win))).toBe("404 not_found");
});

test("a copy gets a seed of its own, and none of the codes, gifts or chances", async () => {
  const items = [codePrize("a", 1_000_000), prize("b", 0)];
  const id = await lotteryOfCodes(["X", "Y"], { items, rules: { chancesTotal: 1 } });
  await draw(id, "ann");
  await give(id, "bob", { item: "b" });

  const { body: copy } = await api.admin("POST", `/campaigns/${id}/copy`);

  expect(await odds(copy.id)).toMatchObject({
    commitment: null,
    prizes: [{ inPool: 0 }, { inPool: 10, given: 0 }],
  });
  await api.admin("POST", `/campaigns/${copy.id}/publish`);
  expect(await chancesOf(copy.id, "ann")).toBe(1);
  await api.expectCleanAudit(copy.id);
  for (const each of [id, copy.id]) await api.admin("POST", `/campaigns/${each}/close`);
  expect((await odds(copy.id)).seed).not.toBe((await odds(id)).seed);
});

test("a prize with no stock and no stated delivery takes codes in a copy too", async () => {
  const id = await lottery({ items: [prize("a", 1, { stock: 0 })] });

  const { body: copy } = await api.admin("POST", `/campaigns/${id}/copy`);

  expect(verdict(await importSheet(api, copy.id, "codes", "code\nCOPY"))).toBe("200");
});

describe("support", () => {
  test("grants and gives once for each reference, with the reason in the log", async () => {
    const id = await lottery({ items: [prize("a", 1_000_000, { stock: 1 })] });
    const chances = { userId: "ann", chances: 1, reference: "r", reason: "Outage" };

    await api.admin("POST", `/campaigns/${id}/chances`, chances);
    const gifts = [
      await give(id, "ann", { reference: "r" }),
      await give(id, "ann", { reference: "r" }),
    ];

    expect(gifts[0].body).toMatchObject({ amount: 0, prize: { isGift: true } });
    expect(gifts[1].body).toEqual(gifts[0].body);
    expect(verdict(await give(id, "ann"))).toBe("410 all_held");
    expect(verdict(await grant(id, "ann", 2, "r"))).toBe("422 key_reused");
    const { data: log } = (await api.admin("GET", `/log?target=${id}`)).body;
    expect(log.flatMap(({ details }) => details?.reason ?? []).sort()).toEqual([
      "Amends",
      "Outage",
    ]);
    expect((await read(id, "/chances")).data).toMatchObject([chances]);
  });

  test.each([
    ["reason", (id) => give(id, "ann", { reason: undefined })],
    ["item", (id) => give(id, "ann", { item: "absent" })],
    ["userId", (id) => grant(id, "", 1)],
    ["chances", (id) => grant(id, "ann", 1.5)],
    ["chances", (id) => grant(id, "ann", 1_000_001)],
    ["reference", (id) => grant(id, "ann", 1, "a\0")],
  ])("is refused a bad %s", async (field, call) => {
    expect(await call(await lottery())).toMatchObject({
      status: 400,
      body: { errors: [{ field }] },
    });
  });

  test("takes a code back by a refund, and it is never issued again", async () => {
    const id = await lotteryOfCodes(["SEEN", "NEXT"]);
    const { body: win } = await draw(id, "ann");

    const takeBack = (body) => api.admin("POST", `/orders/${win.orderNo}/refund`, body);
    expect((await takeBack({ restock: true })).body.errors).toMatchObject([{ field: "restock" }]);
    await takeBack({});

    expect(verdict(await codeOf(win))).toBe("404 not_found");
    expect((await codeOf((await draw(id, "bob")).body)).body.code).toBe("NEXT");
    expect(verdict(await draw(id, "cat"))).toBe("410 sold_out");
    await api.expectCleanAudit(id);
  });

  test("sees one person's orders, bargains, helps, draws and chances, and nobody else's", async () => {
    const { offer, start, help } = bargainSteps(api);
    const [offerId, id] = [await offer(), await lottery({ rules: { chancesTotal: 1 } })];
    for (const [userId, friend] of [
      ["pat", "sam"],
      ["sam", "pat"],
    ]) {
      await help((await start(offerId, userId)).body, friend);
      await grant(id, userId, 2);
      await draw(id, userId);
    }

    const { body } = await api.admin("GET", "/person?person=pat");

    const hers = [{ userId: "pat" }];
    expect(body).toMatchObject({ orders: hers, bargains: hers, draws: hers, grants: hers });
    expect(body).toMatchObject({
      helps: [{ campaignId: offerId }],
      chances: [{ campaignId: id, chancesLeft: 2, granted: 2, draws: 1, wins: 1 }],
      campaigns: [{ id }, { id: offerId }],
    });
  });
});

describe("a sheet", () => {
  test("of prizes fills a draft, within a million, and not a published draw", async () => {
    const terms = drawTerms({ items: [prize("a", 900_000)] });
    const id = await api.draft(terms);
    const sheet = "奖品名称,价值,库存,每百万次中奖数\n杯子,39,5,100000\n";

    const tooLikely = await importSheet(api, id, "items", `${sheet}笔,1,1,1`);
    const tooLate = await importSheet(api, await api.sale(terms), "items", sheet);
    await importSheet(api, id, "items", sheet);

    expect(faultsOf(tooLikely)).toEqual(["3 oddsPpm"]);
    expect(JSON.stringify(tooLate.body)).toContain("once the draw is published");
    expect((await read(id)).items[1]).toMatchObject({ price: 3900, total: 5, oddsPpm: 100_000 });
  });

  test("of codes names each bad row, and then adds nothing", async () => {
    const items = [codePrize("a", 1), { ...codePrize("b", 1), name: "Voucher" }, prize("mug", 1)];
    const id = await lottery({ items });
    await importSheet(api, id, "codes", "item,code\na,OLD\nVoucher,007");
    const rows = ["a,NEW", "b,OLD", "a,NEW", "mug,M", "absent,N", ",O"];

    const answer = await importSheet(api, id, "codes", ["item,code", ...rows].join("\n"));

    expect(faultsOf(answer)).toEqual(["3 code", "4 code", "5 item", "6 item", "7 item"]);
    expect((await read(id)).items.map(({ total }) => total)).toEqual([1, 1, 10]);
    const { body: gift } = await give(id, "ann", { item: "b" });
    expect((await codeOf({ ...gift, orderNo: gift.no })).body.code).toBe("007");
  });

  test("of gift cards keeps each number with its code, and a total is no code", async () => {
    const id = await lottery({ items: [codePrize("a", 1_000_000)] });

    const totalled = await importSheet(api, id, "codes", "code\nCARD\n合计：1");
    await importSheet(api, id, "codes", "卡号,卡密\n6001,0042\n6002,0042");

    expect(totalled.body.errors).toMatchObject([
      { row: 3, message: expect.stringContaining("total") },
    ]);
    expect((await api.stock(id)).total).toBe(2);
    expect((await codeOf((await draw(id, "ann")).body)).body.code).toBe("6001 / 0042");
  });

  test("of codes cannot bring one in again with a card number, nor a card with another code", async () => {
    const [plain, cards] = [
      await lotteryOfCodes(["PLAIN"]),
      await lottery({ items: [codePrize("a", 1)] }),
    ];
    await importSheet(api, cards, "codes", "cardNumber,code\n7001,X");

    for (const id of [plain, cards]) {
      const { body } = await importSheet(
        api,
        id,
        "codes",
        `cardNumber,code\n${id === plain ? "7002,PLAIN" : "7001,Y"}`,
      );
      expect(body.errors).toMatchObject([{ row: 2, field: "cardNumber" }]);
    }
  });

  test("of codes is the only way to change their stock, and a dry run changes none", async () => {
    const id = await lotteryOfCodes(["ONE"]);

    expect((await importSheet(api, id, "codes?dryRun=true", "code\nTWO")).body.imported).toBe(1);
    const { body } = await api.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 2 });

    expect(body.errors).toMatchObject([{ field: "stock" }]);
    expect((await api.stock(id)).total).toBe(1);
  });

  test("of chances grants and revokes, and counts each reference once", async () => {
    const id = await lottery({ rules: { chancesTotal: 0 } });
    const sheet = "用户ID,次数,凭证号\nann,3次,a\nann,-1,b\n007,2,a\n";

    for (const _repeat of [1, 2])
      expect(verdict(await importSheet(api, id, "chances", sheet))).toBe("200");
    const clashing = await importSheet(api, id, "chances", "user,chances,ref\n007,1,c\nann,4,a");

    expect(faultsOf(clashing)).toEqual(["3 reference"]);
    expect([await chancesOf(id, "ann"), await chancesOf(id, "007")]).toEqual([2, 2]);
    await api.expectCleanAudit(id);
  });

  test("of chances with no references is refused the second time, and after the close", async () => {
    const id = await lottery({ rules: { chancesTotal: 0 } });
    const sheet = "user,chances\nann,1\nann,1";
    await importSheet(api, id, "chances", sheet);

    const again = await importSheet(api, id, "chances", sheet);
    await api.admin("POST", `/campaigns/${id}/close`);
    const late = await importSheet(api, id, "chances", "user,chances\nann,5");

    expect([faultsOf(again), faultsOf(late)]).toEqual([
      ["2 reference", "3 reference"],
      ["2 chances"],
    ]);
    expect(await chancesOf(id, "ann")).toBe(2);
  });
});
