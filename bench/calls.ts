import { type Dispatcher, request } from "undici";
import type { Permission } from "../src/core/permissions.ts";
import type { Turn } from "./turn.ts";

/** One HTTP request, for wrk or for this process to send. */
export interface Call {
  readonly method: "GET" | "POST" | "PATCH";
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
}

/** Whoever sends the call puts a new shopper's token here, unless a wrk script has something else. */
export const gap = "\x01";

/** Rates are checked, against an address limit that is out of reach. */
export const commonTerms = {
  title: "Benchmark",
  currency: "CNY",
  timeZone: "Asia/Shanghai",
  rateLimits: { userPerSecond: 5, ipPerSecond: 10_000_000 },
};

export const longHolds = { holdSeconds: 86_400 };

export function get(path: string, token?: string): Call {
  return { method: "GET", path, headers: token ? { authorization: `Bearer ${token}` } : {} };
}

/** A body that is already text is CSV. */
export function post(path: string, token: string | undefined, body: object | string = {}): Call {
  const [type, text] =
    typeof body === "string" ? ["text/csv", body] : ["application/json", JSON.stringify(body)];
  return withHeaders({ ...get(path, token), method: "POST", body: text }, { "content-type": type });
}

export function keyedPost(path: string, body: object = {}, token = gap): Call {
  const key = "0b9f6c1e-52d7-4c3a-9a41-6f1d2e8c7b35";
  return withHeaders(post(path, token, body), { "idempotency-key": key });
}

export function order(campaignId: string, item = "hot", quantity = 1, token = gap): Call {
  return keyedPost(`/v1/campaigns/${campaignId}/orders`, { lines: [{ item, quantity }] }, token);
}

export function withHeaders(call: Call, headers: Call["headers"]): Call {
  return { ...call, headers: { ...call.headers, ...headers } };
}

/** What a proxy adds for that visitor. Some calls have a limit for each address that cannot be raised. */
export function forwardedFor(visitor: number): Call["headers"] {
  return { "x-forwarded-for": `10.${visitor >> 16}.${(visitor >> 8) & 255}.${visitor & 255}` };
}

export function send({ url, crowd }: Turn, call: Call): Promise<Dispatcher.ResponseData> {
  const isNewShopper = call.headers.authorization?.includes(gap);
  const token = isNewShopper && { authorization: `Bearer ${crowd.passerBy()}` };
  const { method, body = null } = call;
  return request(url + call.path, { method, body, headers: { ...call.headers, ...token } });
}

/** Sends a call that must succeed. */
export async function ask<Answer>(turn: Turn, call: Call): Promise<Answer> {
  const { statusCode, body } = await send(turn, call);
  if (statusCode > 201) throw new Error(`${call.path}: ${statusCode} ${await body.text()}`);
  return (await body.json()) as Answer;
}

export function manage<Answer>(turn: Turn, path: string, body?: object | string): Promise<Answer> {
  return ask(turn, post(`/v1/admin${path}`, turn.adminKey, body));
}

/** Answers the id of a published campaign. `finishDraft` runs before it is published. */
export async function openCampaign(
  turn: Turn,
  terms: object,
  finishDraft?: (id: string) => Promise<unknown>,
): Promise<string> {
  const { id } = await manage<{ id: string }>(turn, "/campaigns", { ...commonTerms, ...terms });
  await finishDraft?.(id);
  await manage(turn, `/campaigns/${id}/publish`);
  return id;
}

export async function createKey(turn: Turn, ...scopes: Permission[]): Promise<string> {
  return (await manage<{ key: string }>(turn, "/api-keys", { name: "Benchmark", scopes })).key;
}
