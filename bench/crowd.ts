import { execFile } from "node:child_process";
import { hash, randomUUID } from "node:crypto";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createTokenMinter } from "../src/access/identity/shopper-tokens.ts";
import { findProgram } from "../test/support/services.ts";
import type { Call } from "./calls.ts";

export const connections = 256;
export const maxWorkSeconds = 240;

/** What wrk is to send. */
export interface Plan {
  readonly calls: readonly Call[];
  /** Those that an answer may have. The first one is a success. */
  readonly statuses: readonly [number, ...number[]];
  /** Work of a fixed size, which ends by itself. Otherwise the calls repeat until the time is up. */
  readonly isFixed?: true;
  readonly mustContain?: string;
  /** A script in `wrk/` that chooses among the calls, and its arguments. */
  readonly script?: readonly [string, ...string[]];
}

interface Burst {
  readonly seconds: number;
  readonly p99Ms: number;
  readonly longestMs: number;
  readonly successes: number;
}

interface WrkResult extends Omit<Burst, "successes"> {
  readonly tokensUsed: number;
  readonly socketErrors: number;
  readonly statuses: Readonly<Record<string, number>>;
}

/** More than wrk can send in a second. */
const maxRate = 100_000;

/** Scattered like real ids: ids in sequence would flatter the index on them. */
export function shopperId(seed: string): string {
  return hash("sha1", seed, "hex").slice(0, 20);
}

/** A line of shoppers with signed tokens, and wrk to send them. */
export class Crowd {
  /** How many have been sent to the present server. It sees none of them twice. */
  sent = 0;
  readonly #tokenFile: string;
  readonly #planFile: string;
  readonly #mint: (claims: { sub: string }) => string;
  readonly #lineBytes: number;
  #minted = 0;

  constructor(folder: string, jwtSecret: string) {
    this.#tokenFile = join(folder, "tokens");
    this.#planFile = join(folder, "plan");
    this.#mint = createTokenMinter(jwtSecret, 86_400);
    this.#lineBytes = this.#line(0).length;
  }

  /** Signs tokens beforehand, so that no burst pays for them. They serve for the whole run. */
  prepare(seconds: number, perSecond = maxRate): void {
    while (this.#minted < this.sent + seconds * perSecond) {
      const lines = Array.from({ length: 10_000 }, () => this.#line(this.#minted++));
      appendFileSync(this.#tokenFile, lines.join(""));
    }
  }

  /** The token of a shopper who is not in the line. */
  passerBy(): string {
    return this.tokenOf(shopperId(randomUUID()));
  }

  tokenOf(userId: string): string {
    return this.#mint({ sub: userId });
  }

  /** Sends the plan for that many seconds, or for exactly as long as a job takes. */
  async send(url: string, plan: Plan, length: number | (() => Promise<void>)): Promise<Burst> {
    const isTimed = typeof length === "number" && !plan.isFixed;
    const [script, ...more] = plan.script ?? ["calls.lua"];
    if (typeof length === "number") this.prepare(plan.isFixed ? 2 : length);
    writeFileSync(this.#planFile, plan.calls.map((call) => toHttp(call, url)).join("\0"));
    const wrk = promisify(execFile)(findProgram("wrk", "wrk"), [
      ...["--threads", "1", "--connections", `${connections}`, "--timeout", "30s"],
      ...["--duration", `${isTimed ? length : maxWorkSeconds}s`],
      ...["--script", fileURLToPath(new URL(`wrk/${script}`, import.meta.url)), url, "--"],
      ...[this.#tokenFile, `${this.sent * this.#lineBytes}`, this.#planFile],
      ...[plan.isFixed ? "once" : "again", plan.mustContain ?? "", ...more],
    ]);
    const stop = (): boolean => wrk.child.kill("SIGINT");
    wrk.child.stdout?.on("data", (text: string) => text.includes("END") && stop());
    const job = typeof length === "number" ? undefined : length().finally(stop);
    const [{ stdout }] = await Promise.all([wrk, job]);

    const result: WrkResult = JSON.parse(stdout.slice(stdout.indexOf("RESULT ") + 7));
    this.sent += result.tokensUsed;
    const successes = result.statuses[plan.statuses[0]];
    const isExpected = Object.keys(result.statuses).every((code) => plan.statuses.includes(+code));
    if (!successes || !isExpected || result.socketErrors > 0)
      throw new Error(`Answers should be ${plan.statuses.join(" or ")}: ${JSON.stringify(result)}`);
    if (!isTimed && result.seconds >= maxWorkSeconds)
      throw new Error(`The work was not done after ${maxWorkSeconds} s of load.`);
    return { ...result, successes };
  }

  #line(index: number): string {
    return `${this.#mint({ sub: shopperId(`crowd ${index}`) })}\n`;
  }
}

function toHttp({ method, path, headers, body = "" }: Call, url: string): string {
  const length = body && { "content-length": Buffer.byteLength(body) };
  const fields = Object.entries({ host: url.replace("http://", ""), ...headers, ...length });
  const lines = fields.map(([name, value]) => `${name}: ${value}\r\n`);
  return `${method} ${path} HTTP/1.1\r\n${lines.join("")}\r\n${body}`;
}
