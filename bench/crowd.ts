import { execFile, type PromiseWithChild } from "node:child_process";
import { hash, randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createTokenMinter } from "../src/access/identity/shopper-tokens.ts";
import { findProgram } from "../test/support/services.ts";

export const connections = 256;

export interface Burst {
  readonly seconds: number;
  readonly p99Ms: number;
  readonly tokensUsed: number;
  readonly socketErrors: number;
  readonly statuses: Readonly<Record<string, number>>;
}

/** More than wrk can send in a second. */
const maxRate = 100_000;
const maxWorkSeconds = 120;

/** Scattered like real ids: ids in sequence would flatter the index on them. */
export function shopperId(seed: string): string {
  return hash("sha1", seed, "hex").slice(0, 20);
}

/** A line of shoppers with signed tokens, and wrk to send them. */
export class Crowd {
  readonly #file: string;
  readonly #mint: (claims: { sub: string }) => string;
  readonly #lineBytes: number;
  #minted = 0;

  constructor(file: string, jwtSecret: string) {
    this.#file = file;
    this.#mint = createTokenMinter(jwtSecret, 86_400);
    this.#lineBytes = this.#line(0).length;
  }

  /** Signs enough tokens for a burst beforehand, so that the burst does not pay for them. */
  prepare(firstShopper: number, seconds: number): void {
    while (this.#minted < firstShopper + seconds * maxRate) {
      const lines = Array.from({ length: 10_000 }, () => this.#line(this.#minted++));
      appendFileSync(this.#file, lines.join(""));
    }
  }

  /** The token of a shopper who is not in the line. */
  passerBy(): string {
    return this.tokenOf(shopperId(randomUUID()));
  }

  tokenOf(userId: string): string {
    return this.#mint({ sub: userId });
  }

  async send(
    url: string,
    firstShopper: number,
    seconds: number,
    script = "orders.lua",
  ): Promise<Burst> {
    return burstOf(await this.#runWrk(script, url, firstShopper, seconds));
  }

  /** Runs a script that prints START and END around work of a fixed size. `seconds` is how long that took. */
  async sendUntilDone(
    script: string,
    url: string,
    firstShopper: number,
    plan: readonly string[],
  ): Promise<Burst> {
    const wrk = this.#runWrk(script, url, firstShopper, maxWorkSeconds, plan);
    const times: { START?: number; END?: number } = {};
    createInterface(wrk.child.stdout as Readable).on("line", (line) => {
      if (line === "START" || line === "END") times[line] ??= performance.now();
      // Left alone, wrk would wait out its whole duration.
      if (line === "END") wrk.child.kill("SIGINT");
    });
    const burst = burstOf(await wrk);
    if (!times.START || !times.END)
      throw new Error(`${script} did not finish: ${JSON.stringify(burst)}`);
    return { ...burst, seconds: (times.END - times.START) / 1000 };
  }

  #runWrk(
    script: string,
    url: string,
    firstShopper: number,
    seconds: number,
    more: readonly string[] = [],
  ): PromiseWithChild<{ stdout: string }> {
    return promisify(execFile)(findProgram("wrk", "wrk"), [
      ...["--threads", "1", "--connections", `${connections}`, "--duration", `${seconds}s`],
      ...["--timeout", "30s", "--script", fileURLToPath(new URL(script, import.meta.url)), url],
      ...["--", this.#file, `${firstShopper * this.#lineBytes}`, ...more],
    ]);
  }

  #line(index: number): string {
    return `${this.#mint({ sub: shopperId(`crowd ${index}`) })}\n`;
  }
}

function burstOf({ stdout }: { stdout: string }): Burst {
  return JSON.parse(stdout.slice(stdout.indexOf("RESULT ") + 7));
}
