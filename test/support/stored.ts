import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect } from "vitest";
import { sqliteFile } from "../../src/store/dialects/choose-dialect.ts";
import { Api, secrets } from "./api.ts";
import { siteForTest } from "./sites.ts";

const stored = (name) => readFileSync(new URL(`../store/stored/${name}`, import.meta.url));

export const storedRecord = (version) => JSON.parse(stored(`schema-${version}.json`));
/** `form` is sqlite or backup. */
export const storedFile = (version, form) => gunzipSync(stored(`schema-${version}.${form}.gz`));

function query(file, statement) {
  const db = new Database(file, { readonly: true });
  const values = db.prepare(statement).pluck().all();
  db.close();
  return values;
}

/** Starts today's node on the site's copy of a stored file, at the moment when the old one stopped. */
export async function resumeStored(site, version, settings = {}) {
  const record = storedRecord(version);
  const file = sqliteFile(site.given.dataDir);
  expect(query(file, "select max(version) from migrations")).toEqual([version]);

  let aheadMs = Date.parse(record.recordedAt) - Date.now();
  const node = await site.startNode(settings, (dialect) => ({
    ...dialect,
    now: async () => Date.now() + aheadMs,
  }));
  async function advanceDays(days) {
    aheadMs += days * 86_400_000;
    await node.engine.clock.synchronise();
  }
  return { ...record, file, api: new Api(node.url), advanceDays };
}

/** Later versions add fields. None may go or change, and no list may grow or shrink. */
export async function expectOldAnswers({ api, answers }) {
  // A key that could read ticket codes gets the permission that they need now.
  for (const { scopes, revokedAt } of answers["/v1/admin/api-keys"]?.data ?? [])
    if (!revokedAt && scopes.includes("orders:read")) scopes.push("tickets:codes");
  for (const [path, answer] of Object.entries(answers)) {
    const { body } = await api.send("GET", path, { token: secrets.adminKey });
    expect(body, path).toMatchObject(answer);
  }
  for (const { no, amount, subtotal, charges } of await api.all("/orders"))
    expect({ subtotal, charges }, no).toEqual({ subtotal: amount, charges: [] });
}

export async function expectTodaysSchema(file) {
  const fresh = await siteForTest();
  await fresh.startNode();
  const schema = "select sql from sqlite_schema order by name";
  expect(query(file, schema)).toEqual(query(sqliteFile(fresh.given.dataDir), schema));
  expect(query(file, "pragma integrity_check")).toEqual(["ok"]);
}
