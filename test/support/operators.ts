import { expect } from "vitest";
import { readReference } from "./reference.ts";

export const password = "correct horse battery";

/** Settings under which `fromNewAddress` is believed. */
export const behindProxy = { trustProxy: "127.0.0.1" };

let addresses = 0;

/** The header of a visitor whom no limit has counted yet. */
export function fromNewAddress() {
  return { "x-forwarded-for": `2001:db8:${(++addresses).toString(16)}::1` };
}

export async function addOperator(api, username, role = "manager") {
  const body = { username, name: `Name of ${username}`, role, password };
  const created = await api.admin("POST", "/operators", body);
  expect(created.status, JSON.stringify(created.body)).toBe(201);
  return created.body;
}

export function trySignIn(api, username, typed = password, headers = fromNewAddress()) {
  return api.send("POST", "/v1/console/session", { headers, body: { username, password: typed } });
}

/** What a browser keeps of an answer that set the console's cookie. */
export function browserOf(api, answer) {
  expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
  const [cookie] = answer.headers["set-cookie"].split(";");
  const headers = { cookie, "rushgate-csrf": answer.body.csrfToken };
  return {
    ...answer.body,
    cookie,
    headers,
    send: (method, path, body) => api.send(method, path, { headers, body }),
  };
}

export async function signIn(api, username, typed = password) {
  return browserOf(api, await trySignIn(api, username, typed));
}

export async function signInAsNew(api, username, role) {
  await addOperator(api, username, role);
  return signIn(api, username);
}

export async function addKey(api, scopes, name = "A key") {
  const created = await api.admin("POST", "/api-keys", { name, scopes });
  expect(created.status, JSON.stringify(created.body)).toBe(201);
  return created.body;
}

/** The operators' routes, from the served OpenAPI document. */
export async function adminRoutes(api) {
  const { paths } = await readReference(api);
  return Object.entries(paths)
    .filter(([path]) => path.startsWith("/v1/admin/"))
    .flatMap(([path, operations]) =>
      Object.entries(operations).map(([method, operation]) => ({
        ...operation,
        method: method.toUpperCase(),
        path,
      })),
    );
}

/** All that the tables of accounts hold, as text. */
export async function storedAccounts({ sql }) {
  const tables =
    "operators operator_sessions api_keys operator_log shoppers sign_in_codes throttles";
  const rows = [];
  for (const table of tables.split(" ")) rows.push(await sql(`select * from ${table}`));
  return JSON.stringify(rows);
}
