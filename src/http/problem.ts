import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { FastifyReply } from "fastify";
import type { Refusal, RefusalCode, SharedRefusalCode } from "../core/refusal.ts";

type Heading = readonly [status: number, title: string];

const problems: Record<SharedRefusalCode | "internal_error", Heading> = {
  invalid_request: [400, "Invalid request"],
  unauthenticated: [401, "Not signed in"],
  forbidden: [403, "Forbidden"],
  blocked: [403, "Blocked"],
  challenge_required: [403, "Challenge required"],
  pass_required: [403, "Pass required"],
  not_eligible: [403, "Not eligible"],
  code_required: [403, "Code required"],
  not_found: [404, "Not found"],
  not_open: [409, "Not open yet"],
  paused: [409, "Paused"],
  closed: [409, "Closed"],
  limit_reached: [409, "Limit reached"],
  wrong_state: [409, "Wrong state"],
  wrong_amount: [409, "Wrong amount"],
  invalid_code: [409, "Invalid code"],
  stock_in_use: [409, "Stock in use"],
  sold_out: [410, "Sold out"],
  all_held: [410, "All held"],
  too_large: [413, "Too large"],
  key_reused: [422, "Key reused"],
  invalid_file: [422, "Invalid file"],
  rate_limited: [429, "Rate limited"],
  internal_error: [500, "Internal error"],
  busy: [503, "Busy"],
};

export type Problem = Omit<Refusal, "code"> & { readonly code: RefusalCode | "internal_error" };

export const internalError: Problem = {
  code: "internal_error",
  detail: "The request failed. The server's log has the cause.",
};

const renderedFields = ["code", "detail", "item", "errors", "more"] as const;
const contentType = "application/problem+json; charset=utf-8";

/** Answers with an RFC 9457 problem document. */
export function sendProblem(reply: FastifyReply, problem: Problem): void {
  const [status] = headingOf(problem);
  if (status === 429 || status === 503)
    reply.header("retry-after", `${problem.retryAfterSeconds ?? 1}`);
  if (status === 401) reply.header("www-authenticate", "Bearer");
  reply.code(status).header("content-type", contentType).header("cache-control", "no-store");
  reply.send(renderProblem(problem));
}

/** Answers on the bare socket, for a request too broken or too large to have been read. */
export function endWithProblem(socket: Duplex, problem: Problem): void {
  const [status] = headingOf(problem);
  const body = renderProblem(problem);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    `content-type: ${contentType}`,
    `content-length: ${Buffer.byteLength(body)}`,
    ...(status === 503 ? ["retry-after: 1"] : []),
    "connection: close",
  ];
  if (socket.writable) socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
  socket.destroy();
}

/** A crowd gets the same refusal thousands of times a second. */
let last = { problem: internalError, text: render(internalError) };

export function renderProblem(problem: Problem): string {
  const isSame = (field: keyof Problem): boolean => problem[field] === last.problem[field];
  if (!renderedFields.every(isSame)) last = { problem, text: render(problem) };
  return last.text;
}

function headingOf({ code, caseOf }: Problem): Heading {
  if (!caseOf) return problems[code as keyof typeof problems];
  return [problems[caseOf][0], code.charAt(0).toUpperCase() + code.slice(1).replaceAll("_", " ")];
}

function render(problem: Problem): string {
  const { code, detail, item, errors, more } = problem;
  const [status, title] = headingOf(problem);
  return JSON.stringify({
    type: `urn:rushgate:${code}`,
    title,
    status,
    code,
    detail,
    item,
    errors,
    ...more,
  });
}
