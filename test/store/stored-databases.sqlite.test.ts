import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sqliteFile } from "../../src/store/dialects/choose-dialect.ts";
import { verdict } from "../support/api.ts";
import { signIn } from "../support/operators.ts";
import { chosen, ticketingSteps } from "../support/performances.ts";
import { pictureFiles } from "../support/pictures.ts";
import { siteForTest } from "../support/sites.ts";
import {
  expectOldAnswers,
  expectTodaysSchema,
  resumeStored,
  storedFile,
} from "../support/stored.ts";

async function startOnStored(version) {
  const site = await siteForTest();
  writeFileSync(sqliteFile(site.given.dataDir), storedFile(version, "sqlite"));
  return resumeStored(site, version);
}

test.each([1, 2])(
  "schema %i: all that the old server answered is answered still",
  async (version) => {
    const { api, file, answers, purchases, confirmations } = await startOnStored(version);

    for (const { campaignId, userId, key, body, no } of purchases) {
      const repeated = await api.order(campaignId, userId, { key, ...body });
      expect(repeated, key).toMatchObject({ status: 201, body: { no } });
      expect((await api.shopper(userId, "GET", `/v1/orders/${no}`)).status).toBe(200);
    }
    await expectOldAnswers({ api, answers });
    for (const { no, body, status } of confirmations) {
      expect((await api.admin("POST", `/orders/${no}/confirm`, body)).status, no).toBe(status);
    }
    expect(new Set((await api.all("/orders")).map(({ status }) => status))).toEqual(
      new Set(["held", "confirmed", "fulfilled", "cancelled", "expired", "refunded"]),
    );
    await expectTodaysSchema(file);
  },
);

test.each([1, 2])("schema %i: its sales go on, and its holds still end", async (version) => {
  const { api, campaigns, purchases, advanceDays } = await startOnStored(version);
  const { open, closed, soldOut, paused, draft } = campaigns;
  const orderOf = async (person) => {
    const { no } = purchases.find(({ userId }) => userId === person);
    return (await api.admin("GET", `/orders/${no}`)).body;
  };
  const tryToBuy = async (id, person) => {
    const address = { recipient: "收件人", phone: "13800138000", city: "杭州", street: "示例路" };
    return verdict(await api.order(id, person, { address }));
  };

  expect(await tryToBuy(open, "at-limit")).toBe("409 limit_reached");
  expect(await tryToBuy(soldOut, "new")).toBe("410 sold_out");
  expect(await tryToBuy(closed, "new")).toBe("409 closed");
  expect(await tryToBuy(paused, "new")).toBe("409 paused");
  expect(await tryToBuy(draft, "new")).toBe("404 not_found");
  await api.admin("POST", `/campaigns/${paused}/publish`);
  expect(await tryToBuy(paused, "new")).toBe("201");
  expect((await api.confirm((await api.order(open, "new")).body)).body.status).toBe("confirmed");
  expect((await api.confirm(await orderOf("holder"))).body.status).toBe("confirmed");
  const { no } = await orderOf("用户甲");
  expect((await api.admin("POST", `/orders/${no}/refund`)).body.status).toBe("refunded");
  const { performance, purchase } = ticketingSteps(api);
  const night = await performance();
  await purchase(night, "new", chosen("A1"));

  expect((await orderOf("late-holder")).status).toBe("held");
  await advanceDays(1);
  await expect.poll(async () => (await orderOf("late-holder")).status).toBe("expired");
  expect(await api.stock(open)).toEqual({ total: 24, available: 19, held: 0, sold: 5 });
  for (const id of [...Object.values(campaigns), night]) await api.expectCleanAudit(id);
});

test("schema 2: its owner signs in, its keys are as they were, and its picture is served", async () => {
  const { api, accounts } = await startOnStored(2);
  const withKey = async (token, path) => (await api.send("GET", path, { token })).status;

  const owner = await signIn(api, "owner");

  expect((await owner.send("GET", "/v1/admin/operators")).status).toBe(200);
  expect(await withKey(accounts.apiKey, "/v1/admin/orders")).toBe(200);
  expect(await withKey(accounts.apiKey, "/v1/admin/operators")).toBe(403);
  expect(await withKey(accounts.revokedApiKey, "/v1/admin/orders")).toBe(401);
  const picture = await api.send("GET", `/v1/pictures/${accounts.picture}`);
  expect(picture.body).toEqual(pictureFiles["image/png"]);
});
