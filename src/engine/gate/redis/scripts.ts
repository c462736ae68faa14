import { readFileSync } from "node:fs";
import type { RedisLink } from "../../../runtime/redis/redis-link.ts";
import { forgetAfterMs, freshForMs, laneCapacity, openingMarginMs } from "../gate.ts";
import { type Answers, writeAnswers } from "./messages.ts";

/** How long a lane waits for a worker that has gone silent. */
export const leaseMs = 3000;

/** Changed with what the keys and channels carry, so that nothing from another version is misread. */
const layout = 2;

const scriptNames = ["admit", "rebase", "take", "renew", "release", "settle"] as const;
const keyNames = ["gate", "queue", "lane", "lease", "rates"] as const;

type ScriptName = (typeof scriptNames)[number];
type Argument = string | number;

/** Runs the Lua scripts, and names this installation's keys and channels. */
export class Scripts {
  readonly wakeChannel: string;
  readonly workersChannel: string;
  readonly #prefix: string;
  readonly #link: RedisLink;

  constructor(link: RedisLink, installationId: string) {
    this.#link = link;
    this.#prefix = `rushgate:${installationId}:${layout}:`;
    this.wakeChannel = `${this.#prefix}wake`;
    // Channels span a server's databases, and a worker on another sees none of these lanes.
    this.workersChannel = `${this.#prefix}workers:${link.database}`;
    const constants = Object.entries({
      LANE_CAPACITY: laneCapacity,
      FRESH_FOR_MS: freshForMs,
      OPENING_MARGIN_MS: openingMarginMs,
      FORGET_AFTER_MS: forgetAfterMs,
      LEASE_MS: leaseMs,
      HANDOVER_MS: 1000,
      MAX_WAITERS_BYTES: 4096,
      WAKE_CHANNEL: this.wakeChannel,
    }).map(([name, value]) => `local ${name} = ${JSON.stringify(value)}\n`);
    for (const name of scriptNames) {
      // A Redis that is out of memory takes no new commands, but must let its lanes drain.
      const shebang = name === "admit" ? "#!lua\n" : "#!lua flags=allow-oom\n";
      const lua = shebang + constants.join("") + source("prelude") + source(name);
      link.commands.defineCommand(name, { numberOfKeys: keyNames.length, lua });
    }
  }

  answerChannel(nodeId: string): string {
    return `${this.#prefix}answers:${nodeId}`;
  }

  publishAnswers(nodeId: string, answers: Answers): Promise<void> {
    return this.#link.publish(this.answerChannel(nodeId), writeAnswers(answers));
  }

  key(campaignId: string, name: (typeof keyNames)[number]): string {
    return `${this.#prefix}{${campaignId}}:${name}`;
  }

  run<Reply>(name: ScriptName, campaignId: string, args: readonly Argument[]): Promise<Reply> {
    const defined = this.#link.commands as unknown as Record<
      ScriptName,
      (...all: Argument[]) => Promise<Reply>
    >;
    const keys = keyNames.map((key) => this.key(campaignId, key));
    return this.#link.call(campaignId, defined[name](...keys, ...args));
  }
}

function source(name: string): string {
  return readFileSync(new URL(`./lua/${name}.lua`, import.meta.url), "utf8");
}
