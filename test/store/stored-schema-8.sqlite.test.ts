import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { sqliteFile } from "../../src/store/dialects/choose-dialect.ts";
import { secrets, tokenFor, verdict } from "../support/api.ts";
import { signInByCode, startCouriers, startProvider } from "../support/mock-servers.ts";
import { signIn } from "../support/operators.ts";
import { chosen, ticketingSteps } from "../support/performances.ts";
import { pictureFiles } from "../support/pictures.ts";
import { runCli } from "../support/processes.ts";
import { bargainSteps, drawSteps } from "../support/promotions.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { siteForTest } from "../support/sites.ts";
import {
  expectOldAnswers,
  expectTodaysSchema,
  resumeStored,
  storedFile,
  storedRecord,
} from "../support/stored.ts";
import { allowLoopback, isSignedWith } from "../support/webhooks.ts";

async function openDatabase(settings) {
  const site = await siteForTest();
  writeFileSync(sqliteFile(site.given.dataDir), storedFile(8, "sqlite"));
  return resumeStored(site, 8, settings);
}

/** The node gets its secrets from the backup alone. */
async function restoreBackup() {
  const [site, file] = [await siteForTest(), join(scratchFolder(), "shop.backup")];
  writeFileSync(file, storedFile(8, "backup"));
  const restored = await runCli(["restore", file, "--data-dir", site.given.dataDir]);
  expect(restored).toMatchObject({ code: 0, stderr: "" });
  return resumeStored(site, 8, { jwtSecret: "", secret: "", adminKey: "" });
}

test.each([
  ["database", openDatabase],
  ["backup", restoreBackup],
])(
  "the %s answers all that it did, repeats its successes and audits clean",
  async (_form, open) => {
    const { api, file, answers, requests, campaigns } = await open();

    for (const { userId, path, key, body, answer } of requests) {
      const request = { token: tokenFor(userId), headers: { "idempotency-key": key }, body };
      expect(await api.send("POST", path, request), key).toMatchObject({
        status: 201,
        body: answer,
      });
    }

    await expectOldAnswers({ api, answers });
    for (const id of Object.values(campaigns)) await api.expectCleanAudit(id);
    await expectTodaysSchema(file);
  },
);

test("every kind goes on under the terms that it had, and the webhook hears of it", async () => {
  const shop = await openDatabase(allowLoopback);
  const { api, campaigns, orders, accounts, advanceDays } = shop;
  const receiver = await startProvider();
  onTestFinished(receiver.stop);
  const moved = await api.admin("PATCH", `/webhooks/${accounts.webhook.id}`, { url: receiver.url });
  expect(moved.status).toBe(200);
  const order = async (name) => (await api.admin("GET", `/orders/${orders[name]}`)).body;
  const act = async (name, verb) =>
    (await api.admin("POST", `/orders/${orders[name]}/${verb}`)).body.status;

  expect((await api.confirm(await order("held"))).body.status).toBe("confirmed");
  expect(verdict(await api.order(campaigns.sale, "new"))).toBe("201");

  const { scan, purchase, takenSeats } = ticketingSteps(api);
  const tickets = [...(await order("tickets")).tickets, ...(await order("freeTicket")).tickets];
  const scans = await Promise.all(tickets.map(({ code }) => scan(campaigns.ticketing, code)));
  expect(scans.map(({ status }) => status)).toEqual([409, 201, 201]);
  const search = `/campaigns/${campaigns.ticketing}/ticket-search`;
  expect((await api.admin("POST", search, { text: "guest a" })).body.tickets).toHaveLength(1);
  const {
    tickets: [sold],
  } = await purchase(campaigns.ticketing, "new", chosen("A4"));

  expect(await act("submitted", "approve")).toBe("fulfilled");
  const grab = await api.order(campaigns.tasks, "new", { lines: [{ item: "open", quantity: 1 }] });
  expect(verdict(grab)).toBe("201");

  const { help, look } = bargainSteps(api);
  expect(verdict(await help({ id: shop.bargain }, "new"))).toBe("201");
  expect(await look({ id: shop.bargain })).toMatchObject({ status: "won", price: 400 });

  const { draw, codeOf } = drawSteps(api);
  // It was made with no chances named, which then meant no limit.
  for (const _again of [1, 2]) expect(verdict(await draw(campaigns.draw, "drawer"))).toBe("201");
  const voucher = await codeOf({ userId: "drawer", orderNo: orders.voucher });
  expect(voucher.body.code).toBe(shop.prizeCode);

  const hasTicket = ({ body }) => body.includes(sold.code);
  const delivery = await vi.waitUntil(() => receiver.requests.find(hasTicket), { timeout: 30_000 });
  expect(isSignedWith(accounts.webhook.secret, delivery)).toBe(true);

  // The hold with an open payment first gets a grace period.
  const statusesNextDay = async () => {
    await advanceDays(1);
    return [(await order("heldSeat")).status, (await order("paying")).status];
  };
  await expect.poll(statusesNextDay, { interval: 300 }).toEqual(["expired", "expired"]);
  expect(await takenSeats(campaigns.ticketing)).toEqual(["A1", "A2", "A4", "A5", "A6"]);
  const accepted = await api.shopper(
    "worker-accepted",
    "POST",
    `/v1/orders/${orders.accepted}/submit`,
    {},
  );
  expect(accepted.body.status).toBe("submitted");
  for (const id of Object.values(campaigns)) await api.expectCleanAudit(id);
});

test("its owner, keys and built-in shopper get what they did, and the worker's picture is kept", async () => {
  const couriers = await startCouriers();
  onTestFinished(couriers.stop);
  // A token ends by the node's own clock.
  vi.useFakeTimers({
    toFake: ["Date"],
    now: Date.parse(storedRecord(8).recordedAt),
    shouldAdvanceTime: true,
  });
  onTestFinished(() => vi.useRealTimers());
  const { api, accounts, orders, picture, advanceDays } = await openDatabase(couriers.settings);
  const { ordersKey, campaignsKey, revokedKey, shopper } = accounts;
  const get = (token, path) => api.send("GET", path, { token });
  const tickets = `/v1/admin/orders/${orders.tickets}`;

  expect((await (await signIn(api, "owner")).send("GET", "/v1/admin/operators")).status).toBe(200);
  const codesFor = async (token) =>
    (await get(token, tickets)).body.tickets.map(({ code }) => code);
  expect(await codesFor(ordersKey)).toEqual(await codesFor(secrets.adminKey));
  expect((await get(campaignsKey, "/v1/admin/campaigns")).status).toBe(200);
  expect((await get(campaignsKey, tickets)).status).toBe(403);
  expect((await get(revokedKey, tickets)).status).toBe(401);

  expect((await get(shopper.token, `/v1/orders/${orders.builtIn}`)).status).toBe(200);
  await advanceDays(0.01);
  expect((await signInByCode(api, couriers, shopper.phone)).userId).toBe(shopper.userId);
  expect((await get(secrets.adminKey, `/v1/pictures/${picture}`)).body).toEqual(
    pictureFiles["image/png"],
  );
});
