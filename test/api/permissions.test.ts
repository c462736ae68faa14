import { afterAll, expect, test } from "vitest";
import { secrets, tokenFor, verdict } from "../support/api.ts";
import { signInByCode, startCouriers } from "../support/mock-servers.ts";
import { addKey, adminRoutes, signInAsNew } from "../support/operators.ts";
import { startStack } from "../support/stack.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const couriers = await startCouriers();
const { api, stop } = await startStack({ ...couriers.settings, ...allowLoopback });
afterAll(() => Promise.all([stop(), couriers.stop()]));

const operationsOf = {
  "campaigns:read": `listAllCampaigns getCampaignInFull listLedger auditCampaign getActivity
    listShows getShowInFull getSeatsInFull getAvailabilityInFull exportLedger getItemsTemplate
    getSeatsTemplate getTrackingTemplate listItemsInFull getItemInFull getBargainTotals
    getOddsInFull getCodesTemplate getChancesTemplate listAlerts listWarnings
    getCampaignWarnings getPromoCodesTemplate getDemand listMessages getMessage getAudience`,
  "campaigns:write": `createCampaign editCampaign copyCampaign publishCampaign pauseCampaign
    closeCampaign addItems editItem removeItem uploadPicture createShow editShow removeShow
    addSection removeSection arrangeSeats blockSeats releaseSeats importItems importSeats
    importCodes endRehearsal repairCampaign deleteCampaign archiveCampaign unarchiveCampaign
    addPromoCodes listPromoCodes editPromoCode generatePromoCodes listCodeLots editCodeLot
    importPromoCodes exportPromoCodes sendMessage previewMessage testMessage stopMessage`,
  "orders:read": `searchOrders getOrder listCampaignOrders exportCampaignOrders searchPayments
    searchRefunds getTakings getSales exportAttendees listReviewQueue listTaskHistory listTaskBids
    listStaleWork listStaleBoards
    exportEarnings listBargains exportBargains listDraws exportDraws listGrants getPerson lookUpPeople
    listBlocks getNoisiest listRefusals listUnknownPayments listEntries listEntryGroups exportEntries
    listShifts exportBoxOffice listOrderTickets listScanConflicts`,
  "orders:write": `confirmOrder cancelOrder fulfilOrder refundOrder retryRefund settleRefundByHand
    issueComplimentary importTracking approveOrder rejectOrder releaseOrder extendOrder assignTask
    grantChances givePrize importChances addBlocks liftBlock retryFailedRefunds settleUnknownPayment
    adjustOrder readdressOrder excludeEntries resendTickets reissueTicket renameTicket`,
  "tickets:admit": `listPerformances checkIn undoCheckIn searchTickets getDoorList getDoorListChanges
    reportScans`,
  "tickets:codes": "printTickets",
  "tickets:sell": `getTill listPerformancesOnSale holdSale listOwnSales getOwnSale paySale cancelSale
    printSale endShift`,
  "shop:write": "editShop runChecklist sendTestMessage",
  "webhooks:manage": `listWebhooks createWebhook editWebhook removeWebhook rotateWebhookSecret
    listDeliveries testWebhook replayDelivery replayUndelivered`,
  "log:read": "listLog",
  "access:manage":
    "listOperators createOperator editOperator listApiKeys createApiKey revokeApiKey",
};
// The last opens no route. It shows more in the answers of others.
const allScopes = [...Object.keys(operationsOf), "tasks:private"];
const scopesOf = {
  owner: allScopes,
  manager: allScopes.filter((scope) => scope !== "access:manage"),
  read_only: ["campaigns:read", "orders:read"],
  door: ["tickets:admit"],
  cashier: ["tickets:sell"],
};
const needsOf = Object.fromEntries([
  ...Object.entries(operationsOf).flatMap(([scope, names]) =>
    names.split(/\s+/).map((name) => [name, [scope]]),
  ),
  ["cancelCampaign", ["campaigns:write", "orders:write"]],
  ["startRehearsal", ["campaigns:write", "orders:write"]],
  ["withdrawTask", ["campaigns:write", "orders:write"]],
  ["exportAttendeeDocuments", ["orders:read", "access:manage"]],
]);

const routes = await adminRoutes(api);
const id = await api.sale();
const { body: order } = await api.order(id, "ann");
const webhook = await addReceiver(api, { events: ["refund.failed"] });
const delivery = await webhook.sendTest();
afterAll(webhook.stop);
const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** Refused calls aim at real things, which must not change. Allowed ones aim at nothing. */
async function expectAccess(headers, scopes, refusal = "403 forbidden") {
  const [actual, expected] = [{}, {}];
  for (const { operationId, method, path } of routes) {
    const isAllowed = needsOf[operationId].every((scope) => scopes.includes(scope));
    const real = {
      "{id}": path.includes("/webhooks/") ? webhook.id : id,
      "{no}": order.no,
      "{key}": "a",
      "{deliveryId}": delivery.id,
    };
    const target = path.replace(/\{\w+\}/g, (name) => (isAllowed ? "absent" : real[name]));
    actual[operationId] = verdict(await api.send(method, target, { headers }));
    expected[operationId] = isAllowed ? expect.stringMatching(/^(200|400|404)/) : refusal;
  }
  expect(actual).toEqual(expected);
  expect((await api.admin("GET", `/campaigns/${id}`)).body).toMatchObject({
    status: "published",
    items: [{ held: 1 }],
  });
  expect(await webhook.log()).toHaveLength(1);
}

test("every operator's route is in this file's table, under the scope that it documents", () => {
  const documented = routes.map(({ operationId, security }) => [operationId, security[0].apiKey]);

  expect(Object.fromEntries(documented)).toEqual(needsOf);
});

test.each(Object.entries(scopesOf))("the role %s opens only its routes", async (role, scopes) => {
  const browser = await signInAsNew(api, role, role);

  expect(browser.permissions.toSorted()).toEqual(scopes.toSorted());
  await expectAccess(browser.headers, scopes);
});

test.each(allScopes)("a key for %s opens only its routes", async (scope) => {
  await expectAccess(bearer((await addKey(api, [scope])).key), [scope]);
});

test("a key for both campaigns and orders may also cancel or rehearse a campaign, or withdraw a task", async () => {
  const scopes = ["campaigns:write", "orders:write"];

  await expectAccess(bearer((await addKey(api, scopes)).key), scopes);
});

test("the admin key opens every route", async () => {
  await expectAccess(bearer(secrets.adminKey), allScopes);
});

async function aRevokedKey() {
  const { id, key } = await addKey(api, allScopes);
  await api.admin("POST", `/api-keys/${id}/revoke`);
  return key;
}

async function aBuiltInToken() {
  const { token } = await signInByCode(api, couriers, "+8613800138000");
  expect((await api.send("GET", "/v1/me", { token })).status).toBe(200);
  return token;
}

test.each([
  ["no credentials", () => ({})],
  ["a revoked key", async () => bearer(await aRevokedKey())],
  ["a key that was never made", () => bearer(`rgk_${"a".repeat(43)}`)],
  ["a host's shopper", () => bearer(tokenFor("owner"))],
  ["a built-in shopper", async () => bearer(await aBuiltInToken())],
  ["a shopper's token as the cookie", () => ({ cookie: `rushgate_session=${tokenFor("owner")}` })],
  ["the admin key as the cookie", () => ({ cookie: `rushgate_session=${secrets.adminKey}` })],
])("no route opens for %s", async (_, headersOf) => {
  await expectAccess(await headersOf(), [], "401 unauthenticated");
});

test("HEAD needs what GET needs", async () => {
  const { key: token } = await addKey(api, ["shop:write"]);

  expect((await api.send("HEAD", "/v1/admin/operators")).status).toBe(401);
  expect((await api.send("HEAD", "/v1/admin/operators", { token })).status).toBe(403);
});

test("neither a console session nor an API key is a shopper", async () => {
  const browser = await signInAsNew(api, "not-a-shopper", "owner");
  const { key: token } = await addKey(api, allScopes);

  expect(verdict(await browser.send("GET", "/v1/orders"))).toBe("401 unauthenticated");
  expect(verdict(await api.send("GET", "/v1/orders", { token }))).toBe("401 unauthenticated");
});
