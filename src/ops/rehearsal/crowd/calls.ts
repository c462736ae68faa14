import { setTimeout as sleep } from "node:timers/promises";
import { withJitter } from "../../../client/platform.ts";
import { parseObject } from "../../../client/requests.ts";
import type { Step } from "../figures.ts";
import type { Connections, Request, Response } from "./connections.ts";
import type { Tally } from "./tally.ts";

// The SDK's own bounds.
const retries = 3;
const longestWaitMs = 10_000;
const patienceMs = 120_000;

/** The timer is unref'd, so a stopped rehearsal can exit without cancelling it. */
export function pause(ms: number): Promise<void> {
  return sleep(ms, undefined, { ref: false });
}

/** Sends a request until it has a final answer, as the SDK does, and counts all that happens. */
export class Calls {
  readonly #connections: Connections;
  readonly #tally: Tally;

  constructor(connections: Connections, tally: Tally) {
    this.#connections = connections;
    this.#tally = tally;
  }

  /** Answers the body of a success. Its latency counts from `dueAt`, when it should have been sent. */
  async make<Data>(
    step: Step,
    request: Request,
    dueAt = performance.now(),
  ): Promise<Data | undefined> {
    const tally = this.#tally;
    tally.begin(step);
    for (let failures = 0; ; ) {
      const response = await this.#connections.send(request);
      const { answer, isFinal, body } = read(response, request);
      tally.countAnswer(step, answer, response.queuedMs);
      failures = response.status === 202 ? 0 : failures + 1;
      const spentMs = performance.now() - dueAt;
      const waitMs = isFinal ? undefined : waitBeforeResend(response, failures, spentMs);
      if (waitMs === undefined) {
        tally.end(step, spentMs, isFinal);
        return isFinal && response.status < 300 ? (body as Data) : undefined;
      }
      await pause(withJitter(waitMs));
    }
  }
}

function read(
  { status, text }: Response,
  { ignoresBody }: Request,
): { answer: string; isFinal: boolean; body?: object } {
  if (status === 0) return { answer: "no answer", isFinal: false };
  if (status === 202) return { answer: "202 pending", isFinal: false };
  if (status < 300 && ignoresBody) return { answer: `${status}`, isFinal: true };
  const body: { code?: unknown } | undefined = parseObject(text);
  if (status < 300 && body) return { answer: `${status}`, isFinal: true, body };
  // A proxy or a firewall answered in Rushgate's place.
  if (typeof body?.code !== "string" || !/^[a-z_]{1,32}$/.test(body.code))
    return { answer: `${status} not from Rushgate`, isFinal: false };
  return { answer: `${status} ${body.code}`, isFinal: status < 500 && status !== 429 };
}

/** Undefined where the SDK would give up. */
function waitBeforeResend(
  { status, retryAfterMs }: Response,
  failures: number,
  spentMs: number,
): number | undefined {
  if (status === 202) return spentMs > patienceMs ? undefined : retryAfterMs || 1000;
  if (failures > retries || retryAfterMs > longestWaitMs) return undefined;
  return Math.max(retryAfterMs, 300 * 2 ** (failures - 1));
}
