import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { sqliteFile } from "../../src/store/dialects/choose-dialect.ts";
import { Api, secrets, verdict } from "../support/api.ts";
import { signIn } from "../support/operators.ts";
import { chosen, ticketingSteps } from "../support/performances.ts";
import { pictureFiles } from "../support/pictures.ts";
import { siteForTest } from "../support/sites.ts";

const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url));

/** Starts today's node on a copy of the file, at the moment when the old one stopped. */
async function startOnStored(version) {
  const record = JSON.parse(stored(`schema-${version}.json`));
  const site = await siteForTest();
  const file = sqliteFile(site.given.dataDir);
  writeFileSync(file, gunzipSync(stored(`schema-${version}.sqlite.gz`)));
  expect(query(file, "select max(version) from migrations")).toEqual([version]);

  let aheadMs = Date.parse(record.recordedAt) - Date.now();
  const node = await site.startNode({}, (dialect) => ({
    ...dialect,
    now: async () => Date.now() + aheadMs,
  }));
  async function advanceDays(days) {
    aheadMs += days * 86_400_000;
    await node.engine.clock.synchronise();
  }
  return { ...record, file, api: new Api(node.url), advanceDays };
}

function query(file, statement) {
  const db = new Database(file, { readonly: true });
  const values = db.prepare(statement).pluck().all();
  db.close();
  return values;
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
    // A key that could read ticket codes is given the permission that they now need.
    for (const { scopes, revokedAt } of answers["/v1/admin/api-keys"]?.data ?? [])
      if (revokedAt === null) scopes.push("tickets:codes");
    // Later versions add fields. None may go or change, and no list may grow or shrink.
    for (const [path, answer] of Object.entries(answers)) {
      expect((await api.send("GET", path, { token: secrets.adminKey })).body, path).toMatchObject(
        answer,
      );
    }
    for (const { no, body, status } of confirmations) {
      expect((await api.admin("POST", `/orders/${no}/confirm`, body)).status, no).toBe(status);
    }
    expect(new Set((await api.all("/orders")).map(({ status }) => status))).toEqual(
      new Set(["held", "confirmed", "fulfilled", "cancelled", "expired", "refunded"]),
    );

    const fresh = await siteForTest();
    await fresh.startNode();
    const schema = "select sql from sqlite_schema order by name";
    expect(query(file, schema)).toEqual(query(sqliteFile(fresh.given.dataDir), schema));
    expect(query(file, "pragma integrity_check")).toEqual(["ok"]);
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
