import {
  type Campaign,
  type Hours,
  hoursAt,
  type Instant,
  refuseUnlessOpen,
} from "../../core/campaign.ts";
import type { RoomTerms, roomStates } from "../../core/fairness.ts";
import type { Rulebook } from "../../core/kind.ts";
import { unrefundedLines } from "../../core/order.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { roundAt, stockOnSale } from "../../core/rounds.ts";
import { addToStock, noStock, type StockCounts } from "../../core/stock.ts";
import type { Engine } from "../../engine/engine.ts";
import { ByteCache } from "../../runtime/byte-cache.ts";
import { ShortCache } from "../../runtime/short-cache.ts";
import { findLiveOrders } from "../../store/orders.ts";
import { noteRoomUsed } from "../../store/rooms.ts";
import { lineAdmitted, lineToJoin } from "./room-lines.ts";
import { RoomTokens } from "./room-tokens.ts";
import type { Progress, Room, WaitingRoomStore } from "./waiting-room-store.ts";

type RoomState = (typeof roomStates)[number];

export interface RoomView extends Progress {
  readonly state: RoomState;
  readonly admitPerSecond: number;
}

export interface LinePosition {
  readonly place: string;
  readonly rank: number;
  readonly position: number;
  readonly pass: string | null;
  readonly passEndsAt: Instant | null;
}

export const noRoom = refuse("wrong_state", "This campaign has no waiting room.");

const unlimited = 1_000_000_000;

/** Lets people in by rank, as fast as the stock allows. A room moves only when someone asks about it. */
export class WaitingRooms {
  readonly #engine: Engine;
  readonly #memory: WaitingRoomStore;
  readonly #tokens: RoomTokens;
  readonly #firstUses: ByteCache<string, Instant, [campaignId: string, since: Instant]>;
  readonly #views = new ShortCache(1, (id) => this.#loadView(id));

  constructor(engine: Engine, memory: WaitingRoomStore, secret: string) {
    this.#engine = engine;
    this.#memory = memory;
    this.#tokens = new RoomTokens(secret);
    this.#firstUses = new ByteCache(2, {
      ignoreFetchAbort: true,
      fetchMethod: (_line, _old, { context }) =>
        engine.store.sideTransaction((session) => noteRoomUsed(session, ...context)),
    });
  }

  /** The same for everybody, and half a second old at most. */
  view(campaignId: string): Promise<RoomView | undefined> {
    return this.#views.get(campaignId);
  }

  /** Undefined unless the token is this person's own. */
  rankIn(campaign: Campaign, userId: string, place: string | undefined): number | undefined {
    const { id } = lineToJoin(campaign, this.#engine.clock.now());
    return this.#tokens.read("place", id, userId, place);
  }

  async visit(
    campaign: Campaign,
    userId: string,
    shownRank: number | undefined,
  ): Promise<LinePosition | Refusal> {
    const { waitingRoom } = campaign;
    if (!waitingRoom) return noRoom;
    const [state, room] = await this.#survey(campaign, waitingRoom);
    const { id, opensAt } = lineToJoin(campaign, room.now);
    if (state === "closed" || state === "sold_out") return refuse(state);
    const { member, earlyRank } = this.#tokens.earlyRankOf(id, userId);
    const isEarly = room.now < (opensAt ?? 0);
    const spot = await this.#memory.visit(room, {
      member,
      rank: shownRank ?? (isEarly ? earlyRank : null),
    });
    if (spot === "full") return refuse("busy", "The waiting room is full.");
    const { rank } = spot;
    // A pass that outlived its round would keep its holder from joining the next round's line.
    const roundEndsAt = roundAt(campaign.rounds, room.now)?.closesAt ?? Infinity;
    const passEndsAt = spot.passEndsAt === null ? null : Math.min(spot.passEndsAt, roundEndsAt);
    // Only users who have had a pass (an odd rank) can be at their limit, so only they cost a query.
    const isWorthAsking = rank % 2 === 1 && (rank !== shownRank || passEndsAt !== null);
    if (isWorthAsking && (await this.#isAtLimit(campaign, userId))) {
      await this.usePass(campaign, userId);
      return refuse("limit_reached", "You already have as many as one person may.");
    }
    return {
      place: this.#tokens.write("place", id, userId, rank),
      rank,
      // Until the opening, anyone who joins may yet come ahead.
      position: isEarly ? spot.waiting : spot.position,
      pass: passEndsAt === null ? null : this.#tokens.write("pass", id, userId, passEndsAt),
      passEndsAt,
    };
  }

  /** When the pass ends, if it is this person's own and has not. */
  readPass(campaign: Campaign, userId: string, pass: string | undefined): Instant | undefined {
    const now = this.#engine.clock.now();
    const endsAt = this.#tokens.read("pass", lineAdmitted(campaign, now).id, userId, pass);
    return endsAt !== undefined && endsAt > now ? endsAt : undefined;
  }

  usePass(campaign: Campaign, userId: string): Promise<void> {
    const now = this.#engine.clock.now();
    const { id } = lineAdmitted(campaign, now);
    return this.#memory.usePass(id, this.#tokens.earlyRankOf(id, userId).member, now);
  }

  async #isAtLimit(campaign: Campaign, userId: string): Promise<boolean> {
    const kind = this.#engine.kinds.of(campaign);
    const limit = kind.inventory.finalLimit(campaign);
    if (limit === null || kind.isOpenToAll?.(campaign)) return false;
    const orders = await this.#engine.store.sideRead((session) =>
      findLiveOrders(session, campaign.id, [userId]),
    );
    return (
      orders.flatMap(unrefundedLines).reduce((sum, { quantity }) => sum + quantity, 0) >= limit
    );
  }

  async #loadView(id: string): Promise<RoomView | undefined> {
    const campaign = await this.#engine.catalogue.campaign(id);
    if (!campaign?.waitingRoom) return undefined;
    const [state, room] = await this.#survey(campaign, campaign.waitingRoom);
    return { state, admitPerSecond: room.admitPerSecond, ...(await this.#memory.progress(room)) };
  }

  async #survey(campaign: Campaign, terms: RoomTerms): Promise<[RoomState, Room]> {
    const { catalogue, clock } = this.#engine;
    const kind = this.#engine.kinds.of(campaign);
    const keptStock = kind.inventory.keptStock(campaign);
    const items = keptStock ? [] : await catalogue.items(campaign);
    const now = clock.now();
    const line = lineToJoin(campaign, now);
    const firstUsedAt = await this.#firstUses.forceFetch(line.id, {
      context: [campaign.id, line.since],
    });
    const shownAt = Math.max(now, line.opensAt ?? now);
    const onSale = items.map((item) => ({
      ...item,
      ...stockOnSale(campaign.rounds, item, shownAt),
    }));
    const stock = keptStock ?? onSale.reduce(addToStock, noStock);
    const { status, closesAt } = hoursAt(campaign, now);
    const state = stateOf(kind, { status, closesAt, opensAt: line.opensAt }, stock, now);
    const units = kind.isOpenToAll?.(campaign) && stock.available > 0 ? unlimited : stock.available;
    const maxPasses = Math.ceil(units * terms.passesPerUnit);
    const { admitPerSecond } = terms;
    const room: Room = {
      campaignId: line.id,
      now,
      firstUsedAt,
      isAdmitting: state === "admitting",
      admitPerSecond,
      passMs: terms.passSeconds * 1000,
      headStartMs: terms.headStartSeconds * 1000,
      maxPasses,
      maxNewPasses: terms.headStartSeconds > 0 ? units : maxPasses,
      // About ten seconds of admissions, so that absent users are skipped before their turn comes.
      maxCalled: Math.min(Math.max(10 * Math.min(admitPerSecond, maxPasses), 200), 20_000),
      maxCalledWhenIdle: 100_000,
    };
    return [state, room];
  }
}

function stateOf(kind: Rulebook, hours: Hours, stock: StockCounts, now: Instant): RoomState {
  const shut = refuseUnlessOpen(hours, now)?.code;
  if (shut === "closed") return shut;
  if (shut) return shut === "paused" ? shut : "before";
  return kind.inventory.isSoldOut(stock) ? "sold_out" : "admitting";
}
