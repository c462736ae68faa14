// A proof for every query parameter of the API. Those of paging need only their list in `listsIn`.
import { expect, vi } from "vitest";
import { crowd } from "../../support/api.ts";
import { cashierSteps } from "../../support/box-office.ts";
import { fairnessSteps } from "../../support/fairness.ts";
import { listSteps } from "../../support/lists.ts";
import { addKey, addOperator } from "../../support/operators.ts";
import { best, row, seated, ticketingSteps } from "../../support/performances.ts";
import { codePrize, drawTerms, offerTerms } from "../../support/promotions.ts";
import { item } from "../../support/shorthand.ts";
import { aBoard, bidding, done, elapse, task } from "../../support/task-boards.ts";
import { transferSteps } from "../../support/transfers.ts";
import { addReceiver } from "../../support/webhooks.ts";
import { workbook } from "../../support/workbooks.ts";

const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 20 });

/** Two or more of everything that is listed, and something for each filter to leave out. */
export async function fill(shop, whenDone) {
  const { api } = shop;
  const steps = fairnessSteps(api);
  const hook = await addReceiver(api, { events: ["audit.failed"] }, whenDone);
  await addReceiver(api, { events: ["audit.failed"] }, whenDone);

  const tasks = [task("a", { stock: 9 }), task("b", { tags: ["van"] }), task("c"), task("d")];
  const board = await aBoard(api, { items: tasks, rules: { staleSeconds: 1 } });
  const auction = await aBoard(api, { items: [task("a"), task("b")], ...bidding() });
  await board.reach("submitted", "cat", "c");
  await board.reach("submitted", "dan");
  for (const worker of ["ann", "bob"]) await board.reach("confirmed", worker);
  const { join, ballotOf, remind } = listSteps(api);
  const ballot = await api.sale({
    items: [item("a", { stock: 0 })],
    ballot: { entriesCloseAt: shop.inSeconds(60), offerSeconds: 600 },
    waitlist: { offerSeconds: 600 },
  });
  for (const userId of ["ann", "bob"]) await join(ballot, userId);
  await elapse(shop, 61);
  await until(async () => (await ballotOf(ballot)).state === "drawn");
  await done(api.admin("POST", `/campaigns/${ballot}/items`, { items: [item("b", { stock: 0 })] }));
  await join(ballot, "ann", { item: "b" });
  const rounds = [2100, 2101].map((year) => ({
    opensAt: `${year}-01-01T00:00:00Z`,
    closesAt: `${year}-01-02T00:00:00Z`,
    release: { a: 1 },
  }));
  const inRounds = await api.sale({ rounds });
  for (const round of [0, 1]) await done(remind(inRounds, "ann", { round }));

  const offer = await api.sale(offerTerms());
  const draw = await api.sale(drawTerms({ rules: { chancesPerDay: 2 } }));
  const bargains = [];
  for (const [index, userId] of ["ann", "ann", "bob"].entries()) {
    bargains.push(await done(steps.start(offer, userId)));
    await done(steps.help(bargains[0], `friend-${index}`));
    await done(steps.draw(draw, userId));
    const grant = { userId, chances: 1, reference: `${index}` };
    await done(api.admin("POST", `/campaigns/${draw}/chances`, grant));
  }
  for (const key of ["a", "b"]) await done(auction.bid("ann", 50, key));

  const paid = [await shop.purchase("stripe"), await shop.purchase("stripe")];
  for (const { order } of paid) {
    await done(shop.refund(order));
    await until(async () => (await shop.refundsOf(order))[0]?.status === "succeeded");
  }
  const sale = (await shop.checkout("stripe")).id;
  const sold = await done(api.confirm(await shop.hold(sale, "bob")));
  await done(shop.refund(await done(api.confirm(await shop.hold(sale, "bob")))));

  const typed = ["FIRST", "SECOND"].map((code) => ({ code, amountOff: 1 }));
  await done(api.admin("POST", `/campaigns/${sale}/promo-codes`, { codes: typed }));
  const generate = (count) =>
    done(api.admin("POST", `/campaigns/${sale}/promo-codes/lots`, { count, unlocks: true }));
  const lots = [await generate(1), await generate(3)];

  const { performance, invite } = ticketingSteps(api);
  const seats = [...row("A", [1]), ...row("B", [1], "Circle")];
  const [night, attended] = [await performance({ seats }), await performance()];
  const behindCode = await performance({ items: [{ ...seated(seats), hidden: true }] });
  const promoCode = "BOX";
  await done(
    api.admin("POST", `/campaigns/${behindCode}/promo-codes`, {
      codes: [{ code: promoCode, unlocks: true }],
    }),
  );
  const { unlockedItems } = await done(
    api.shopper("ann", "POST", `/v1/campaigns/${behindCode}/promo-codes/check`, { promoCode }),
  );
  const hiddenTier = { id: behindCode, viewKey: unlockedItems[0].viewKey };
  const invited = await done(
    invite(attended, { lines: [{ item: "a", quantity: 1 }], userId: "ann" }),
  );
  for (const venue of ["Hall", "Arena"]) {
    await done(api.admin("PATCH", `/campaigns/${night}`, { rules: { venue } }));
    await until(async () => (await api.all(`/campaigns/${night}/messages`))[0].status === "done");
  }
  const till = cashierSteps(api);
  await till.sell(attended);
  await done(till.endShift(await till.shift()));
  const [atTheTill] = await crowd(2, () => till.sell(attended));
  const given = await giveTickets(api);
  const worked = await aBoard(api);
  await worked.reach("fulfilled", "eve");
  const codes = await api.draft(drawTerms({ items: [codePrize("a", 1)] }));
  await done(api.admin("POST", `/campaigns/${await api.draft({ title: "An old draft" })}/archive`));
  for (const name of ["first", "second"]) {
    await addOperator(api, name);
    await addKey(api, ["orders:read"], name);
    await done(api.admin("POST", "/shows", { title: name }));
    await steps.block("user", name);
    await hook.sendTest();
    await api.send("POST", "/v1/hooks/stripe", shop.providers.stripe.unknownPayment());
  }
  const [unknown] = await api.all("/unknown-payments");
  await done(api.admin("POST", `/unknown-payments/${unknown.id}/settle`));
  await steps.block("device", "first");
  await steps.order(sale, "second");
  await until(async () => (await hook.log()).every(({ status }) => status === "done"));
  return {
    board: board.id,
    auction: auction.id,
    bargain: bargains[0].id,
    hook: hook.id,
    worked: worked.id,
    attended,
    given,
    invited,
    atTheTill,
    ...{ offer, draw, sale, sold, paid, night, codes, lots, ballot, inRounds, hiddenTier },
  };
}

/** Ann has been given tickets from two orders and has passed two on, and gates let in their old codes. */
async function giveTickets(api) {
  const { performance, purchase, manage } = ticketingSteps(api);
  const { pass } = transferSteps(api);
  const id = await performance({ rules: { transfers: true } });
  const orders = [await purchase(id, "bob", best(3)), await purchase(id, "cat", best(1))];
  const { tickets } = await done(manage(id, "GET", "/door-list"));
  const ticketIds = (order) => order.tickets.map((ticket) => ticket.id);
  for (const order of orders) await pass(order.userId, order.no, ticketIds(order), "ann");
  const [{ no }] = orders;
  for (const ticketId of ticketIds(orders[0]).slice(1)) await pass("ann", no, [ticketId], "dan");
  const at = new Date().toISOString();
  const scans = tickets.hash.map((hash, index) => ({
    id: hash,
    hash,
    ref: tickets.ref[index],
    at,
  }));
  await done(manage(id, "POST", "/scans", { scans }));
  return { id, no };
}

/** The path parameters of each list. One that takes none needs no line. */
export const listsIn = ({
  board,
  auction,
  offer,
  bargain,
  draw,
  sale,
  hook,
  ballot,
  night,
  attended,
  given,
}) => ({
  listMyTransfers: { no: given.no },
  listScanConflicts: { id: given.id },
  listMessages: { id: night },
  listOwnSales: { id: attended },
  listItems: { id: board },
  listItemsInFull: { id: board },
  listReviewQueue: { id: board },
  listStaleWork: { id: board },
  listTaskHistory: { id: board, key: "a" },
  listMyBids: { id: auction },
  listBargains: { id: offer },
  listMyBargains: { id: offer },
  listHelps: { id: bargain },
  listDraws: { id: draw },
  listMyDraws: { id: draw },
  listRecentWinners: { id: draw },
  listGrants: { id: draw },
  listCampaignOrders: { id: sale },
  listLedger: { id: sale },
  listPromoCodes: { id: sale },
  listCodeLots: { id: sale },
  listDeliveries: { id: hook },
  listEntries: { id: ballot },
  listMyEntries: { id: ballot },
  listSealedEntries: { id: ballot },
});

/** The filter gives just the entries that match, and those are some but not all. */
const keeps = (value, matches) => async (call, name, world) => {
  const wanted = typeof value === "function" ? value(world) : value;
  const { data: all } = await done(call({ limit: 1000 }));
  const kept = all.filter((entry) => matches?.(entry, wanted, world) ?? entry[name] === wanted);
  expect(kept.length).toBeGreaterThan(0);
  expect(kept.length).toBeLessThan(all.length);
  expect((await done(call({ limit: 1000, [name]: wanted }))).data).toEqual(kept);
};

/** Each value gives its own answer. */
const gives =
  (read, answers, request = () => ({})) =>
  async (call, name, world) => {
    for (const [value, answer] of Object.entries(answers))
      expect(read(await call({ [name]: value }, request(world))), value).toEqual(answer);
  };

/** Only a hidden tier's own key shows it. */
const unlocking =
  (isShown) =>
  async (call, name, { hiddenTier: { id, viewKey } }) => {
    for (const value of [viewKey, "other"])
      expect(isShown(await done(call({ [name]: value }, { params: { id } })))).toBe(
        value === viewKey,
      );
  };

const ofFirstPaid =
  (read) =>
  ({ paid }) =>
    read(paid[0]);
const moneyFilters = (list, status) => ({
  [`${list}.campaignId`]: keeps(ofFirstPaid(({ id }) => id)),
  [`${list}.orderNo`]: keeps(ofFirstPaid(({ order }) => order.no)),
  [`${list}.status`]: keeps(status),
});

/** `sheetIn` gives a campaign, and rows that it can import. */
function importOf(noun, sheetIn) {
  const send = (call, world, query, encode) => {
    const [id, ...rows] = sheetIn(world);
    return call(query, { params: { id }, rawBody: encode(rows) });
  };
  const csv = (rows) => rows.join("\n");
  const xlsx = (rows) =>
    Buffer.from(
      workbook([
        { name: "Good", rows },
        { name: "Bad", rows: [["x"]] },
      ]),
    );
  const honours = (good, bad, encode, other) => async (call, name, world) => {
    const dryRun = (value, format) => send(call, world, { dryRun: true, [name]: value }, format);
    expect((await done(dryRun(good, encode))).dryRun).toBe(true);
    expect((await dryRun(bad, encode)).body.code).toBe("invalid_file");
    expect((await dryRun(good, other)).body.errors).toMatchObject([{ field: name }]);
  };
  return {
    async [`import${noun}.dryRun`](call, _name, world) {
      const logged = () => world.api.all("/log");
      const before = await logged();
      await done(send(call, world, { dryRun: true }, csv));
      expect(await logged()).toEqual(before);
    },
    [`import${noun}.encoding`]: honours("utf-8", "utf-16le", csv, xlsx),
    [`import${noun}.sheet`]: honours("Good", "Bad", xlsx, csv),
    [`get${noun}Template.language`]: gives(
      ({ body }) => /\p{Script=Han}/u.test(body.split("\n")[0]),
      { en: false, "zh-CN": true },
      (world) => ({ params: { id: sheetIn(world)[0] } }),
    ),
  };
}

/** Everything happened between these days, so each end leaves all of the rows or none. */
function periodOf(operationId, campaign) {
  const hasRows = ({ status, body }) => status === 200 && body.trim().includes("\n");
  const request = (world) => ({ params: { id: world[campaign] } });
  return {
    [`${operationId}.from`]: gives(hasRows, { "2020-01-01": true, "2999-01-01": false }, request),
    [`${operationId}.to`]: gives(hasRows, { "2020-01-01": false, "2999-01-01": true }, request),
  };
}

const ofInvited = ({ invited: { no } }) => ({ params: { no } });
const pdfLanguage = (request) =>
  gives(({ body }) => /\/Lang \((.+)\)/.exec(body)[1], { en: "en", "zh-CN": "zh-CN" }, request);

const [state, nonce] = ["a".repeat(16), "b".repeat(16)];

// biome-ignore format: one line for each filter.
export const filterProofs = {
  "listItems.tag": keeps("van", ({ task }) => task.tags.includes("van")),
  "listItemsInFull.only": keeps("open", ({ available }) => available > 0),
  "listMyBids.item": keeps("a"),
  "listMyOrders.kind": keeps("draw", ({ prize }) => prize !== undefined),
  "listAllCampaigns.status": keeps("draft"),
  "listAllCampaigns.kind": keeps("draw"),
  "listAllCampaigns.search": keeps("OLD", ({ title }) => title === "An old draft"),
  "listAllCampaigns.archived": keeps("true", ({ archivedAt }) => archivedAt !== null),
  "listCampaignOrders.status": keeps("held"),
  "listCampaignOrders.userId": keeps("bob"),
  "searchOrders.person": keeps("bob", ({ userId }) => userId === "bob"),
  "searchOrders.status": keeps("submitted"),
  "searchOrders.campaignId": keeps(({ sale }) => sale),
  "listBargains.userId": keeps("bob"),
  "listDraws.userId": keeps("bob"),
  "listGrants.userId": keeps("bob"),
  "listEntries.userId": keeps("bob"),
  "removeReminder.round": gives(({ body }) => body.rounds, { 0: [1], 1: [] }, ({ inRounds }) => ({ params: { id: inRounds } })),
  "listPromoCodes.code": keeps("FIRST"),
  "exportPromoCodes.lot": async (call, _name, { sale, lots }) => { for (const { id, count } of lots) expect((await done(call({ lot: id }, { params: { id: sale } }))).trim().split("\n")).toHaveLength(1 + count); },
  "listBlocks.value": keeps("first"),
  "listLog.target": keeps(({ draw }) => draw),
  ...moneyFilters("searchPayments", "open"),
  ...moneyFilters("searchRefunds", "succeeded"),
  "searchPayments.search": keeps(ofFirstPaid(({ payment }) => payment.id), ({ id }, wanted) => id === wanted),
  "listUnknownPayments.status": keeps("open"),
  "listDeliveries.status": gives(({ body }) => body.data.length, { done: 2, failed: 0 }),
  "listRefusals.userId": gives(({ body }) => body.data.map(({ code }) => code), { second: ["blocked"], nobody: [] }),
  "getPerson.person": gives(({ body }) => body.draws.length, { ann: 2, bob: 1 }),
  ...periodOf("exportBoxOffice", "attended"),
  ...periodOf("exportCampaignOrders", "sale"),
  ...periodOf("exportPromoCodes", "sale"),
  ...periodOf("exportEntries", "ballot"),
  ...periodOf("exportLedger", "sale"),
  ...periodOf("exportAttendees", "attended"),
  ...periodOf("exportAttendeeDocuments", "attended"),
  ...periodOf("exportEarnings", "worked"),
  ...periodOf("exportBargains", "offer"),
  ...periodOf("exportDraws", "draw"),
  "getOpeningCalendar.round": gives(({ status }) => status, { 0: 404, 1: 400 }, ({ sale }) => ({ params: { id: sale } })),
  "getTicketsPdf.language": pdfLanguage(ofInvited),
  "printTickets.language": pdfLanguage(ofInvited),
  "printSale.language": pdfLanguage(({ atTheTill: { campaignId: id, no } }) => ({ params: { id, no } })),
  "printTickets.userId": gives(({ status }) => status, { ann: 200, bob: 409 }, ofInvited),
  "getDoorListChanges.after": gives(({ status }) => status, { "0.0": 200, "1.GONE": 409 }, ({ given }) => ({ params: { id: given.id } })),
  "getSeats.layout": gives(({ headers }) => headers["cache-control"], { outdated: "no-cache" }, ({ night }) => ({ params: { id: night } })),
  "getSeats.viewKeys": unlocking(({ seats }) => seats[0].item === "a"),
  "getAvailability.viewKeys": unlocking(({ taken }) => taken === "AA=="),
  "removeSection.name": gives(({ status }) => status, { Nowhere: 404, Circle: 200 }, ({ night }) => ({ params: { id: night } })),
  "startWechatSignIn.state": gives(({ headers }) => new URL(headers.location).searchParams.get("state"), { [state]: state }),
  "proveAddress.nonce": async (call) => expect(await done(call({ nonce }))).not.toEqual(await done(call({ nonce: state }))),
  ...importOf("Items", ({ sale }) => [sale, ["name", "price", "stock"], ["New", "1", "1"]]),
  ...importOf("Seats", ({ night }) => [night, ["item", "section", "row", "number"], ["a", "Box", "Z", "1"]]),
  ...importOf("Tracking", ({ sale, sold }) => [sale, ["no", "trackingNumber"], [sold.no, "SF1"]]),
  ...importOf("Codes", ({ codes }) => [codes, ["item", "code"], ["a", "FIRST"]]),
  ...importOf("PromoCodes", ({ sale }) => [sale, ["code", "amountOff"], ["THIRD", "1"]]),
  ...importOf("Chances", ({ draw }) => [draw, ["userId", "chances", "reference"], ["eve", "1", "r"]]),
};
