import { afterAll, expect, test } from "vitest";
import { sweepExpired } from "../../src/access/identity/sweep.ts";
import { Api, crowd, secrets, tally, verdict } from "../support/api.ts";
import { addKey } from "../support/operators.ts";
import { item } from "../support/shorthand.ts";
import { outage, SqlTap } from "../support/sql-tap.ts";
import { stackName, startStack } from "../support/stack.ts";
import { allowLoopback } from "../support/webhooks.ts";

const tap = new SqlTap();
const { nodes, startNode, sql, stop } = await startStack(allowLoopback, tap.wrap);
afterAll(stop);
// SQLite has one node.
const second = stackName === "sqlite" ? [] : [await startNode(allowLoopback, tap.wrap)];
const api = new Api([...nodes, ...second].map(({ url }) => url));

const terms = { kind: "sale", title: "T", currency: "CNY", timeZone: "UTC", items: [item("a")] };
const original = await api.draft();
const hook = { url: "http://127.0.0.1:9/hook", disabled: true };

function post(path, key, body, token = secrets.adminKey) {
  const headers = { "idempotency-key": key };
  return api.send("POST", `/v1/admin${path}`, { token, headers, body });
}

const countOf = async (table) => (await sql(`select id from ${table}`)).length;

test.each([
  ["a campaign", "/campaigns", "campaigns", terms, { title: "Other" }],
  ["a copy", `/campaigns/${original}/copy`, "campaigns", {}, { title: "Other" }],
  ["a show", "/shows", "shows", { title: "Tour" }, { title: "Other" }],
  ["a key", "/api-keys", "api_keys", { name: "ERP", scopes: ["orders:read"] }, { name: "Other" }],
  ["a webhook", "/webhooks", "webhooks", hook, { description: "Other" }],
])("%s is made and logged once under one key", async (name, path, table, body, change) => {
  const key = name.replace(" ", "-");
  const [rows, entries] = [await countOf(table), await countOf("operator_log")];
  const reordered = Object.fromEntries(Object.entries(body).reverse());

  const answers = await crowd(8, (index) => post(path, key, index < 4 ? body : reordered));

  expect(tally(answers)).toEqual({ 201: 8 });
  expect(new Set(answers.map(({ body }) => `${body.id} ${body.secret} ${body.key}`)).size).toBe(1);
  expect(verdict(await post(path, key, { ...body, ...change }))).toBe("422 key_reused");
  expect([await countOf(table), await countOf("operator_log")]).toEqual([rows + 1, entries + 1]);
});

test("a repeat shows an API key that works, until it is revoked", async () => {
  const create = () => post("/api-keys", "erp", { name: "ERP", scopes: ["orders:read"] });
  await create();
  const { id, key } = (await create()).body;
  expect(verdict(await api.send("GET", "/v1/admin/orders", { token: key }))).toBe("200");

  await api.admin("POST", `/api-keys/${id}/revoke`, {});

  expect(verdict(await create())).toBe("409 wrong_state");
});

test("a key is kept for seven days, and then swept", async () => {
  const sweepIn = (days) => sweepExpired(nodes[0].engine.store, Date.now() + days * 86_400_000);
  const create = async () => (await post("/shows", "old", { title: "Tour" })).body.id;
  const first = await create();
  await sweepIn(6.9);
  expect(await create()).toBe(first);

  await sweepIn(7.1);

  expect(await countOf("operator_keys")).toBe(0);
});

test("a repeated rotation answers the same secret, and keeps the old one in use", async () => {
  const { id } = (await api.admin("POST", "/webhooks", hook)).body;
  const first = await post(`/webhooks/${id}/rotate`, "rotation", {});
  const stored = await sql("select * from webhooks order by id");

  expect((await post(`/webhooks/${id}/rotate`, "rotation", {})).body).toEqual(first.body);

  expect(await sql("select * from webhooks order by id")).toEqual(stored);
});

test("a repeat does not show a secret that someone else has made since", async () => {
  const { key } = await addKey(api, ["webhooks:manage"], "Former");
  const { id } = (await post("/webhooks", "mine", hook, key)).body;
  await api.admin("POST", `/webhooks/${id}/rotate`, {});

  expect(verdict(await post("/webhooks", "mine", hook, key))).toBe("409 wrong_state");
});

test("a draft whose commit's reply was lost is found by the retry", async () => {
  const before = await countOf("campaigns");
  let hasInserted = false;
  const recover = tap.intercept(async ({ sql }, send) => {
    const result = await send();
    hasInserted ||= /operator_keys/.test(sql);
    if (hasInserted && sql === "commit") throw outage();
    return result;
  });
  expect(verdict(await post("/campaigns", "lost", terms))).toBe("503 busy");
  recover();

  expect(verdict(await post("/campaigns", "lost", terms))).toBe("201");

  expect(await countOf("campaigns")).toBe(before + 1);
});

test("a refusal does not use a key up, and a key belongs to its caller and its route", async () => {
  const twice = { ...terms, items: [item("a"), item("a")] };
  expect(verdict(await post("/campaigns", "k", twice))).toBe("400 invalid_request");
  const mine = await post("/campaigns", "k", terms);
  const theirs = await post("/campaigns", "k", terms, (await addKey(api, ["campaigns:write"])).key);

  expect([mine.status, theirs.status]).toEqual([201, 201]);
  expect(theirs.body.id).not.toBe(mine.body.id);
  expect(verdict(await post(`/campaigns/${mine.body.id}/copy`, "a-copy-2", {}))).toBe("201");
  expect(verdict(await post(`/campaigns/${original}/copy`, "a-copy-2", {}))).toBe("422 key_reused");
  expect(verdict(await post("/campaigns", "a b", terms))).toBe("400 invalid_request");
});
