import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { addKey, storedAccounts } from "../support/operators.ts";
import { startStack } from "../support/stack.ts";

const stack = await startStack();
afterAll(stack.stop);

const { api } = stack;
const use = async (token) =>
  tally(await crowd(2, () => api.send("GET", "/v1/admin/orders", { token })));

test("a key is shown once, and afterwards known only by its start", async () => {
  const { key, ...record } = await addKey(api, ["orders:read"], "Warehouse");

  expect(await use(key)).toEqual({ 200: 2 });
  expect(record).toMatchObject({ name: "Warehouse", scopes: ["orders:read"], revokedAt: null });
  expect(key.startsWith(record.keyStart)).toBe(true);
  expect(await api.all("/api-keys")).toContainEqual(record);
  expect(await storedAccounts(stack)).not.toContain(key.slice(-30));
});

test("what the database holds of a key does not work as one", async () => {
  await addKey(api, ["orders:read"]);

  for (const stored of await stack.sql("select id, key_hash, key_start from api_keys")) {
    for (const value of Object.values(stored)) {
      expect(await use(value)).toEqual({ "401 unauthenticated": 2 });
    }
  }
});

test("revoking holds at once on every node, spares other keys, and can be repeated", async () => {
  const [leaked, kept] = [await addKey(api, ["orders:read"]), await addKey(api, ["orders:read"])];
  await use(leaked.key);
  const revoke = () => api.admin("POST", `/api-keys/${leaked.id}/revoke`);

  const { body } = await revoke();

  expect(await use(leaked.key)).toEqual({ "401 unauthenticated": 2 });
  expect(await use(kept.key)).toEqual({ 200: 2 });
  expect(body.revokedAt).toBeTypeOf("string");
  expect(body).not.toHaveProperty("key");
  expect((await revoke()).body).toEqual(body);
  expect(verdict(await api.admin("POST", "/api-keys/absent/revoke"))).toBe("404 not_found");
});

test.each([[[]], [["everything"]], ["orders:read"]])("scopes of %j are refused", async (scopes) => {
  const answer = await api.admin("POST", "/api-keys", { name: "A key", scopes });

  expect(answer.body.errors[0].field).toMatch(/^scopes/);
});

test("the list pages through every key", async () => {
  await crowd(3, () => addKey(api, ["log:read"]));

  const { body: page } = await api.admin("GET", "/api-keys?limit=2");
  const { body: rest } = await api.admin("GET", `/api-keys?cursor=${page.nextCursor}`);

  expect(page.data).toHaveLength(2);
  expect([...page.data, ...rest.data]).toEqual(await api.all("/api-keys"));
});
