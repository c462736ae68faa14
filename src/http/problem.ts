import type { FastifyReply } from "fastify";
import type { Refusal, RefusalCode } from "../domain/refusal.ts";

const problems: Record<RefusalCode | "internal_error", readonly [status: number, title: string]> = {
  invalid_request: [400, "Invalid request"],
  unauthenticated: [401, "Not signed in"],
  not_found: [404, "Not found"],
  not_open: [409, "Not open yet"],
  paused: [409, "Paused"],
  closed: [409, "Closed"],
  limit_reached: [409, "Limit reached"],
  wrong_state: [409, "Wrong state"],
  wrong_amount: [409, "Wrong amount"],
  stock_in_use: [409, "Stock in use"],
  sold_out: [410, "Sold out"],
  all_held: [410, "All held"],
  too_large: [413, "Too large"],
  key_reused: [422, "Key reused"],
  rate_limited: [429, "Rate limited"],
  internal_error: [500, "Internal error"],
  busy: [503, "Busy"],
};

type Problem = Omit<Refusal, "code"> & { readonly code: keyof typeof problems };

export const internalError: Problem = {
  code: "internal_error",
  detail: "The request failed. The server's log has the cause.",
};

/** Answers with an RFC 9457 problem document. */
export function sendProblem(reply: FastifyReply, { code, detail, item, errors }: Problem): void {
  const [status, title] = problems[code];
  if (status === 429 || status === 503) reply.header("retry-after", "1");
  if (status === 401) reply.header("www-authenticate", "Bearer");
  reply
    .code(status)
    .header("content-type", "application/problem+json; charset=utf-8")
    .header("cache-control", "no-store")
    .send(
      JSON.stringify({ type: `urn:rushgate:${code}`, title, status, code, detail, item, errors }),
    );
}
