import { readFileSync } from "node:fs";
import type { Logger } from "pino";
import type { Instant } from "../../../core/campaign.ts";
import { throttledLogger } from "../../../runtime/log.ts";
import type { RedisLink } from "../../../runtime/redis/redis-link.ts";
import { LocalWaitingRoomStore } from "../memory/local-waiting-room-store.ts";
import {
  absentAfterMs,
  idleAfterMs,
  lostLineAfterMs,
  markCount,
  type Progress,
  type Room,
  type RoomVisitor,
  roomCapacity,
  roomLifeMs,
  type Spot,
  stepsPerCall,
  usedPassMs,
  type WaitingRoomStore,
  type Window,
} from "../waiting-room-store.ts";

type ScriptName = "room" | "count" | "crowded";

const spentScope = "spent";

const roomKeys = ["state", "line", "left", "seen", "passes", "head-starts"].map(
  (name) => `room:${name}`,
);

const constants = Object.entries({
  ABSENT_AFTER_MS: absentAfterMs,
  IDLE_AFTER_MS: idleAfterMs,
  LOST_LINE_AFTER_MS: lostLineAfterMs,
  MARK_COUNT: markCount,
  ROOM_CAPACITY: roomCapacity,
  ROOM_LIFE_MS: roomLifeMs,
  STEPS_PER_CALL: stepsPerCall,
  USED_PASS_MS: usedPassMs,
}).map(([name, value]) => `local ${name} = ${value}\n`);

/** Shared by every node. While Redis fails, each node goes on alone in its own memory. */
export class RedisWaitingRoomStore implements WaitingRoomStore {
  readonly #link: RedisLink;
  readonly #prefix: string;
  readonly #alone = new LocalWaitingRoomStore();
  readonly #log: Logger | undefined;

  constructor(link: RedisLink, installationId: string, log?: Logger) {
    this.#log = log && throttledLogger(log);
    this.#link = link;
    this.#prefix = `rushgate:${installationId}:`;
  }

  visit(room: Room, visitor: RoomVisitor): Promise<Spot | "full"> {
    return this.#orAlone(
      room.campaignId,
      async () => {
        const given = JSON.stringify({
          ...room,
          member: visitor.member.toString(36),
          rank: visitor.rank,
        });
        const spot = await this.#run<[number, number, number, number] | null>(
          "room",
          room.campaignId,
          roomKeys,
          ["visit", given],
        );
        if (!spot) return "full";
        const [rank, position, waiting, passEndsAt] = spot;
        return { rank, position, waiting, passEndsAt: passEndsAt || null };
      },
      () => this.#alone.visit(room, visitor),
    );
  }

  progress(room: Room): Promise<Progress> {
    return this.#orAlone(
      room.campaignId,
      async () => {
        const [begunAt, waiting, admitted, passesOut, calledTo, marks] = await this.#run<
          [number, number, number, number, number, number[]]
        >("room", room.campaignId, roomKeys, ["progress", JSON.stringify(room)]);
        return { begunAt, waiting, admitted, passesOut, calledTo, marks };
      },
      () => this.#alone.progress(room),
    );
  }

  usePass(campaignId: string, member: number, now: Instant): Promise<void> {
    const given = JSON.stringify({ now, member: member.toString(36) });
    return this.#orAlone(
      campaignId,
      () => this.#run("room", campaignId, roomKeys, ["use", given]),
      () => this.#alone.usePass(campaignId, member, now),
    );
  }

  count(scope: string, windows: readonly Window[], now: Instant): Promise<number> {
    const keys = windows.map(({ name }) => `window:${name}`);
    return this.#orAlone(
      scope,
      () => this.#run("count", scope, keys, [JSON.stringify({ now, windows })]),
      () => this.#alone.count(scope, windows, now),
    );
  }

  isCrowded(
    scope: string,
    windows: readonly Window[],
    member: string,
    now: Instant,
  ): Promise<boolean> {
    const keys = windows.map(({ name }) => `group:${name}`);
    return this.#orAlone(
      scope,
      async () =>
        (await this.#run("crowded", scope, keys, [JSON.stringify({ now, member, windows })])) === 1,
      () => this.#alone.isCrowded(scope, windows, member, now),
    );
  }

  /** Also recorded locally, so that this node still rejects a reuse if Redis is lost. */
  async spend(name: string, keepMs: number): Promise<boolean> {
    if (!(await this.#alone.spend(name, keepMs))) return false;
    return this.#orAlone(
      spentScope,
      async () =>
        (await this.#link.commands.set(
          `${this.#prefix}{${spentScope}}:${name}`,
          1,
          "PX",
          keepMs,
          "NX",
        )) !== null,
      async () => true,
    );
  }

  #orAlone<Result>(
    scope: string,
    shared: () => Promise<Result>,
    alone: () => Promise<Result>,
  ): Promise<Result> {
    if (!this.#link.reaches(scope)) return alone();
    return this.#link.call(scope, shared()).catch(({ message: reason }: Error) => {
      this.#log?.warn({ reason }, "Redis failed, so this node keeps its own lines and counts");
      return alone();
    });
  }

  #run<Reply>(
    script: ScriptName,
    scope: string,
    names: readonly string[],
    args: readonly string[],
  ): Promise<Reply> {
    const { commands } = this.#link;
    const defined = commands as unknown as Record<string, (...all: string[]) => Promise<Reply>>;
    // A Cluster's pipelines are chosen by the first argument, so it must be a key and not their number.
    const command = `${script}${names.length}`;
    if (!(command in commands)) {
      const source = readFileSync(new URL(`./lua/${script}.lua`, import.meta.url), "utf8");
      const lua = `#!lua\n${constants.join("")}${source}`;
      commands.defineCommand(command, { numberOfKeys: names.length, lua });
    }
    const keys = names.map((name) => `${this.#prefix}{${scope}}:${name}`);
    return defined[command]?.(...keys, ...args) as Promise<Reply>;
  }
}
