import { afterAll, expect, onTestFinished, test } from "vitest";
import { crowd, tokenFor, verdict } from "../support/api.ts";
import { cashierSteps } from "../support/box-office.ts";
import { listSteps } from "../support/lists.ts";
import { startCouriers } from "../support/mock-servers.ts";
import { addKey, addOperator, adminRoutes, password, signInAsNew } from "../support/operators.ts";
import { best, stadiumFile, ticketingSteps } from "../support/performances.ts";
import { pictureFiles } from "../support/pictures.ts";
import { codePrize, drawTerms, offerTerms } from "../support/promotions.ts";
import { startStripe } from "../support/providers/index.ts";
import { anAddress, item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";
import { payAtStripe, refundAtStripe } from "../support/stripe-orders.ts";
import { aBoard } from "../support/task-boards.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const stripe = await startStripe();
const couriers = await startCouriers();
const { api, sql, stop } = await startStack({
  ...couriers.settings,
  ...stripe.settings,
  ...allowLoopback,
  publicUrl: "http://127.0.0.1",
});
afterAll(() => stop().then(stripe.stop).then(couriers.stop));

const routes = await adminRoutes(api);
const olga = await signInAsNew(api, "olga", "owner");

async function loggedDuring(action) {
  const before = new Set((await api.all("/log")).map(({ id }) => id));
  const answer = await action();
  return { answer, entries: (await api.all("/log")).filter(({ id }) => !before.has(id)) };
}

const anOrder = async () => (await api.order(await api.sale(), "ann")).body;
const aPaidOrder = async () => (await api.confirm(await anOrder())).body;
const twoItems = { items: [item("a"), item("b")] };
const terms = { kind: "sale", title: "T", currency: "CNY", timeZone: "UTC", ...twoItems };

const { performance, purchase, manage } = ticketingSteps(api);
const aNight = (request) => async () => ({ id: await performance(), ...request });
const aShow = async () => (await api.admin("POST", "/shows", { title: "A show" })).body.id;

async function aBlockedSeat() {
  const [id, body] = [await performance(), { seats: ["A1"] }];
  await manage(id, "POST", "/seats/block", body);
  return { id, body };
}

const onATicket = (body) => async () => {
  const token = tokenFor("ann", { email: "ann@example.com" });
  const headers = { authorization: `Bearer ${token}` };
  const held = await api.order(await performance(), "", { headers });
  const { no, tickets } = (await api.confirm(held.body)).body;
  return { id: no, body: { ticketId: tickets[0].id, ...body } };
};

const till = cashierSteps(api, olga.headers);
async function atTheTill(body, order) {
  const { campaignId, no } = order ?? (await till.hold(await performance())).body;
  return { id: campaignId, innerId: no, about: no, body };
}

const onABoard = (body) => async () => ({ id: (await aBoard(api)).id, body });
const onWork = (status, body) => async () => ({
  id: (await (await aBoard(api)).reach(status, "ann")).no,
  body,
});

const inADraw = (request, terms) => async () => ({
  id: await api.sale(drawTerms(terms)),
  ...request,
});

const aCode = { code: "SPRING", amountOff: 10 };
const aLot = { count: 2, unlocks: true };

const aMessage = { subject: "News", text: "Doors open early." };

const aBlock = { subject: "user", values: ["eve"], reason: "Scripts" };

const aWebhook = () => addReceiver(api, {}, onTestFinished);

async function aFailedRefund() {
  const order = await anOrder();
  await payAtStripe(api, stripe, order);
  return { id: (await refundAtStripe(api, stripe, order, "failed")).id, about: order.no };
}

async function anUndeliveredEvent() {
  const webhook = await aWebhook();
  webhook.reply = () => [500];
  return { id: webhook.id, innerId: (await webhook.sendTest()).id };
}

/** A call of each route that succeeds. */
const calls = {
  createCampaign: () => ({ body: terms }),
  editCampaign: async () => ({ id: await api.sale(), body: { title: "Another" } }),
  copyCampaign: async () => ({ id: await api.sale(), isOfNew: true }),
  publishCampaign: async () => ({ id: await api.draft() }),
  pauseCampaign: async () => ({ id: await api.sale() }),
  async repairCampaign() {
    const id = await api.sale();
    await sql(`update items set total = 11, available = 11 where campaign_id = '${id}'`);
    return { id };
  },
  closeCampaign: async () => ({ id: await api.sale() }),
  deleteCampaign: async () => ({ id: await api.draft() }),
  archiveCampaign: async () => ({ id: await api.draft() }),
  unarchiveCampaign: async () => ({ id: await api.draft() }),
  addItems: async () => ({ id: await api.sale(), body: { items: [item("b")] } }),
  editItem: async () => ({ id: await api.sale(), body: { name: "Another" } }),
  removeItem: async () => ({ id: await api.draft(twoItems) }),
  confirmOrder: async () => ({ id: (await anOrder()).no, body: { reference: "r", amount: 100 } }),
  cancelOrder: async () => ({ id: (await anOrder()).no }),
  fulfilOrder: async () => ({ id: (await aPaidOrder()).no }),
  refundOrder: async () => ({ id: (await aPaidOrder()).no }),
  adjustOrder: async () => ({
    id: (await anOrder()).no,
    body: { reference: "r", name: "Coupon", amount: -1 },
  }),
  readdressOrder: async () => ({ id: (await anOrder()).no, body: { address: anAddress } }),
  addPromoCodes: aNight({ body: { codes: [aCode] } }),
  async editPromoCode() {
    const id = await api.sale();
    await manage(id, "POST", "/promo-codes", { codes: [aCode] });
    return { id, body: { code: aCode.code, maxUses: 1 } };
  },
  generatePromoCodes: aNight({ body: aLot }),
  async editCodeLot() {
    const id = await api.sale();
    const { body: lot } = await manage(id, "POST", "/promo-codes/lots", aLot);
    return { id, innerId: lot.id, body: { ended: true } };
  },
  importPromoCodes: aNight({ rawBody: "code,amountOff\nFIRST,1" }),
  exportPromoCodes: aNight(),
  exportEntries: aNight(),
  async excludeEntries() {
    const id = await api.sale({ stock: 0, waitlist: { offerSeconds: 60 } });
    return { id, body: { ids: [(await listSteps(api).join(id, "ann")).id], reason: "A script" } };
  },
  exportCampaignOrders: async () => ({ id: await api.sale() }),
  exportLedger: aNight(),
  printTickets: async () => ({ id: (await purchase(await performance(), "ann")).no }),
  exportAttendees: aNight(),
  exportAttendeeDocuments: aNight(),
  importItems: aNight({ rawBody: "name,price\nBox,1" }),
  importSeats: aNight({ rawBody: stadiumFile(1) }),
  async importTracking() {
    const { campaignId, no } = await aPaidOrder();
    return { id: campaignId, rawBody: `order,tracking\n${no},SF1` };
  },
  createShow: () => ({ body: { title: "A show" } }),
  editShow: async () => ({ id: await aShow(), body: { title: "Another" } }),
  removeShow: async () => ({ id: await aShow() }),
  addSection: aNight({ body: { name: "Box", item: "a", rows: 1, seatsPerRow: 1 } }),
  removeSection: aNight({ query: "?name=Stalls" }),
  arrangeSeats: aNight({ body: { sections: [{ name: "Stalls", x: 0, y: 0, angle: 0 }] } }),
  blockSeats: aNight({ body: { seats: ["A1"] } }),
  releaseSeats: aBlockedSeat,
  issueComplimentary: aNight({ body: best(1) }),
  resendTickets: onATicket(),
  reissueTicket: onATicket(),
  renameTicket: onATicket({ name: "Anne" }),
  async undoCheckIn() {
    const id = await performance();
    const [{ code }] = (await purchase(id, "ann")).tickets;
    await manage(id, "POST", "/check-ins", { code });
    return { id, body: { code, reason: "A mistake" } };
  },
  holdSale: aNight({ body: best(1), headers: { ...olga.headers, "idempotency-key": "k" } }),
  paySale: () => atTheTill({ method: "cash", amount: 100 }),
  cancelSale: () => atTheTill(),
  printSale: async () => atTheTill(undefined, await till.sell(await performance())),
  async endShift() {
    await till.sell(await performance());
    return { id: (await till.shift()).id };
  },
  exportBoxOffice: aNight(),
  assignTask: onABoard({ userId: "ann" }),
  withdrawTask: onABoard({ reason: "Called off" }),
  exportEarnings: onABoard(),
  approveOrder: onWork("submitted"),
  rejectOrder: onWork("submitted", { reason: "Wrong door" }),
  releaseOrder: onWork("confirmed"),
  extendOrder: onWork("held", { seconds: 60 }),
  exportBargains: async () => ({ id: await api.sale(offerTerms()) }),
  exportDraws: inADraw(),
  grantChances: inADraw({ body: { userId: "ann", chances: 1, reference: "r" } }),
  givePrize: inADraw({ body: { userId: "ann", item: "a", reference: "r", reason: "Sorry" } }),
  importChances: inADraw({ rawBody: "userId,chances\nann,1" }),
  importCodes: inADraw({ rawBody: "code\nFIRST" }, { items: [codePrize("a", 1)] }),
  addBlocks: () => ({ body: aBlock }),
  liftBlock: async () => ({ id: (await api.admin("POST", "/blocks", aBlock)).body.data[0].id }),
  retryRefund: aFailedRefund,
  async retryFailedRefunds() {
    const { id, about } = await aFailedRefund();
    return {
      id,
      about,
      body: { campaignId: (await api.admin("GET", `/orders/${about}`)).body.campaignId },
    };
  },
  settleRefundByHand: aFailedRefund,
  async settleUnknownPayment() {
    await api.send("POST", "/v1/hooks/stripe", stripe.unknownPayment());
    return { id: (await api.all("/unknown-payments"))[0].id };
  },
  cancelCampaign: async () => ({ id: await api.sale(), body: {} }),
  createWebhook: async () => ({ body: { url: (await aWebhook()).url, disabled: true } }),
  editWebhook: async () => ({ id: (await aWebhook()).id, body: { description: "Stock" } }),
  removeWebhook: async () => ({ id: (await aWebhook()).id }),
  rotateWebhookSecret: async () => ({ id: (await aWebhook()).id }),
  testWebhook: async () => ({ id: (await aWebhook()).id }),
  replayDelivery: anUndeliveredEvent,
  replayUndelivered: anUndeliveredEvent,
  startRehearsal: async () => ({ id: await api.sale(), body: {}, isOfNew: true }),
  endRehearsal: async () => ({
    id: (await api.admin("POST", `/campaigns/${await api.sale()}/rehearsals`, {})).body.id,
  }),
  sendTestMessage: () => ({ body: { channel: "phone", to: "13800138000" } }),
  sendMessage: aNight({ body: aMessage }),
  testMessage: aNight({ body: { ...aMessage, to: "olga@example.com" } }),
  async stopMessage() {
    const id = await api.sale();
    const token = tokenFor("ann", { email: "ann@example.com" });
    await api.order(id, "", { headers: { authorization: `Bearer ${token}` } });
    // Its one letter then waits for a retry, so the message is still going out.
    couriers.mailServer.refusal = ({ text }) => text.includes("Held up") && "Later";
    const { body } = await manage(id, "POST", "/messages", { ...aMessage, text: "Held up" });
    return { id, innerId: body.id };
  },
  editShop: () => ({ body: { name: "A shop" } }),
  uploadPicture: () => ({ rawBody: pictureFiles["image/png"] }),
  createOperator: () => ({ body: { username: "new", name: "N", role: "door", password } }),
  editOperator: async () => ({ id: (await addOperator(api, "mia")).id, body: { role: "door" } }),
  createApiKey: () => ({ body: { name: "A key", scopes: ["log:read"] } }),
  revokeApiKey: async () => ({ id: (await addKey(api, ["log:read"])).id }),
};

/** The door's work has a test of its own, below. */
const atTheDoor = ["checkIn", "searchTickets", "reportScans"];
const operatorActions = routes.filter(({ method, operationId }) =>
  method === "GET"
    ? operationId in calls
    : ![...atTheDoor, "lookUpPeople", "previewMessage"].includes(operationId),
);

test.each(operatorActions)(
  "$operationId is logged with who, when and to what",
  async ({ operationId, method, path }) => {
    expect(calls).toHaveProperty(operationId);
    const {
      id,
      about = id,
      innerId,
      query = "",
      isOfNew = id === undefined,
      ...request
    } = await calls[operationId]();
    const target = path
      .replace(/\{(id|no|shiftId)\}/, id)
      .replace("{key}", "a")
      .replace(/\{(deliveryId|no|lot|messageId)\}/, innerId);
    const startedAt = Date.now();

    const { answer, entries } = await loggedDuring(() =>
      api.send(method, target + query, { headers: olga.headers, ...request }),
    );

    expect(String(answer.status), verdict(answer)).toMatch(/^20[01]$/);
    expect(entries).toMatchObject([
      {
        action: operationId,
        actor: { kind: "operator", id: olga.operator.id, name: expect.stringContaining("olga") },
        target: isOfNew ? (answer.body.id ?? "") : about,
      },
    ]);
    expect(Date.parse(entries[0].at)).toBeGreaterThan(startedAt - 5000);
    expect(Date.parse(entries[0].at)).toBeLessThanOrEqual(Date.now());
  },
);

test("an admission is recorded on its ticket, and only the search is in the log", async () => {
  const id = await performance();
  const [{ code }] = (await purchase(id, "ann")).tickets;

  const { answer, entries } = await loggedDuring(async () => {
    await olga.send("POST", `/v1/admin/campaigns/${id}/check-ins`, { code });
    return manage(id, "POST", "/ticket-search", { text: code });
  });

  expect(answer.body.tickets).toMatchObject([{ usedBy: expect.stringContaining("olga") }]);
  expect(entries).toMatchObject([{ action: "searchTickets" }]);
});

test("a copy of a draft that has no items is logged too", async () => {
  const id = await api.draft();
  await api.admin("DELETE", `/campaigns/${id}/items/a`);

  const { answer, entries } = await loggedDuring(() => api.admin("POST", `/campaigns/${id}/copy`));

  expect(entries).toMatchObject([{ action: "copyCampaign", target: answer.body.id }]);
});

test("calls that share a batch are each logged under their own key", async () => {
  const id = await api.sale();
  const orders = await crowd(4, async (index) => (await api.order(id, `user-${index}`)).body);
  const keys = await crowd(4, (index) => addKey(api, ["orders:write"], `Till ${index}`));

  await crowd(4, (index) =>
    api.send("POST", `/v1/admin/orders/${orders[index].no}/cancel`, { token: keys[index].key }),
  );

  for (const [index, { no }] of orders.entries()) {
    expect((await api.admin("GET", `/log?target=${no}`)).body.data).toMatchObject([
      { actor: { kind: "api_key", id: keys[index].id, name: `Till ${index}` } },
    ]);
  }
});

test("refused calls, reads and what shoppers do are not logged as actions", async () => {
  const order = await anOrder();

  const { entries } = await loggedDuring(async () => {
    expect((await api.admin("POST", `/orders/${order.no}/refund`)).status).toBe(409);
    await api.admin("GET", `/orders/${order.no}`);
    await api.shopper("ann", "POST", `/v1/orders/${order.no}/cancel`);
  });

  expect(entries).toEqual([]);
});

test("a confirm whose refusal is stored is logged as refused", async () => {
  const order = await anOrder();

  const { entries } = await loggedDuring(() => api.confirm(order, "short", 1));

  expect(entries).toMatchObject([{ action: "confirmOrder", details: { refused: "wrong_amount" } }]);
});

test("signing in and out is logged", async () => {
  const pat = await signInAsNew(api, "pat");
  await pat.send("DELETE", "/v1/console/session");

  const { data } = (await api.admin("GET", `/log?target=${pat.operator.id}`)).body;

  expect(data.map(({ action }) => action).sort()).toEqual(["createOperator", "signIn", "signOut"]);
});

test("the log pages newest first", async () => {
  await api.sale();
  const { body: page } = await api.admin("GET", "/log?limit=2");
  const { body: rest } = await api.admin("GET", `/log?limit=1000&cursor=${page.nextCursor}`);

  const times = [...page.data, ...rest.data].map(({ at }) => at);

  expect([...page.data, ...rest.data]).toEqual(await api.all("/log"));
  expect(times).toEqual(times.toSorted().reverse());
});
