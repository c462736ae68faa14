import { onTestFinished } from "vitest";
import { RushgateClient } from "../../src/client/index.ts";
import { fetchTransport } from "../../src/client/transport.ts";

/** A transport that keeps each request, and passes the next ones through the faults in `next`. */
function aWire() {
  const wire = {
    requests: [],
    faults: [],
    /** Each fault is `(send, request) => response`, and takes one request. */
    next: (...faults) => wire.faults.push(...faults),
    keys: () => wire.requests.map(({ headers }) => headers["idempotency-key"]).filter(Boolean),
    transport(request) {
      wire.requests.push({ ...request, at: performance.now() });
      const send = () => fetchTransport(request);
      return (wire.faults.shift() ?? send)(send, request);
    },
  };
  return wire;
}

/** A client of the node that lasts as long as the present test, and the wire that it uses. */
export function aClient({ url }, options = {}) {
  const wire = aWire();
  const client = new RushgateClient({ baseUrl: url, transport: wire.transport, ...options });
  onTestFinished(() => client.close());
  return { client, wire };
}

export function aStorage() {
  const entries = new Map();
  return {
    entries,
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, value) => entries.set(key, value),
    removeItem: (key) => entries.delete(key),
  };
}

export const loseRequest = () => Promise.reject(new Error("the test lost the request"));

export async function loseAnswer(send) {
  await send();
  throw new Error("the test lost the answer");
}

/** Answers in the server's place. */
export function refuseWith(status, code, retryAfter = undefined) {
  const headers = retryAfter === undefined ? {} : { "Retry-After": `${retryAfter}` };
  return async () => ({ status, headers, body: JSON.stringify({ status, code, detail: code }) });
}

export const answerPending = async () => ({
  status: 202,
  headers: { "retry-after": "0" },
  body: '{"status":"pending"}',
});

/** A result in brief: "ok", or the problem's code. */
export const codeOf = (result) => (result.ok ? "ok" : result.problem.code);
