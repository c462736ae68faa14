import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { appendFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createTokenMinter } from "../src/identity/shopper-tokens.ts";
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

  async send(url: string, firstShopper: number, seconds: number): Promise<Burst> {
    const script = fileURLToPath(new URL("./orders.lua", import.meta.url));
    const { stdout } = await promisify(execFile)(findProgram("wrk", "wrk"), [
      ...["--threads", "1", "--connections", `${connections}`, "--duration", `${seconds}s`],
      ...["--timeout", "30s", "--script", script, url],
      ...["--", this.#file, `${firstShopper * this.#lineBytes}`],
    ]);
    return JSON.parse(stdout.slice(stdout.indexOf("RESULT ") + 7));
  }

  #line(index: number): string {
    return `${this.#mint({ sub: shopperId(`crowd ${index}`) })}\n`;
  }
}
