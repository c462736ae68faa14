import type { Campaign } from "../../core/campaign.ts";
import { refuseIneligible } from "../../core/fairness.ts";
import type { KeyedRequest } from "../../core/order.ts";
import { isRefusal, type Refusal, refuse, refuseItem } from "../../core/refusal.ts";
import type { CrowdRule } from "../../core/rule.ts";
import type { PlaceOrder } from "../../core/rules/new-order.ts";
import type { Line } from "../../core/stock.ts";
import type { Engine } from "../../engine/engine.ts";
import { isSuccess, type Outcome, refusalOf } from "../../engine/outcome.ts";
import type { Blocklist } from "./blocklist.ts";
import type { Challenges } from "./challenges/challenges.ts";
import { refuseOverRate } from "./rate-rules.ts";
import type { TrafficStats } from "./traffic-stats.ts";
import type { Visitor } from "./visitor.ts";
import type { WaitingRoomStore } from "./waiting-room-store.ts";
import { type LinePosition, noRoom, type WaitingRooms } from "./waiting-rooms.ts";

export interface Fairness {
  readonly memory: WaitingRoomStore;
  readonly blocklist: Blocklist;
  readonly rooms: WaitingRooms;
  readonly challenges: Challenges;
  /** For challenges that no operator asked for. Every client can solve these, and not all can show a slider. */
  readonly proofsOfWork: Challenges;
  readonly trafficStats: TrafficStats;
}

const [blocked, allHeld, passRequired] = [
  refuse("blocked"),
  refuse("all_held"),
  refuse("pass_required"),
];

/** Just as others get it, with the item named. */
function asIfAllHeld(needed: readonly Line[], { lines }: Partial<PlaceOrder>): Refusal {
  const item = needed[0]?.item ?? lines?.[0]?.item;
  return item ? refuseItem("all_held", item) : allHeld;
}

type Pending<Value> = Value | Promise<Value>;

/** Stands before the gate. Whomever it would turn away can still repeat a success. */
export class AdmissionControl {
  readonly #engine: Engine;
  readonly #use: Fairness;

  constructor(engine: Engine, fairness: Fairness) {
    this.#engine = engine;
    this.#use = fairness;
  }

  /** As the engine's `submit`. A campaign with no rate rule or challenge adds no promise to it. */
  submit<Input extends KeyedRequest, Result>(
    campaign: Campaign,
    rule: CrowdRule<Input, Result>,
    input: NoInfer<Input>,
    visitor: Visitor,
  ): Pending<Outcome<Result>> {
    const { blocklist, rooms, trafficStats } = this.#use;
    const { action, pass, silentBlock } = rule.access;
    const { userId, device, address } = visitor;
    const now = this.#engine.clock.now();
    trafficStats.countRequest(visitor);
    const block = blocklist.check(visitor, now);
    const needsPass = campaign.waitingRoom !== null && pass !== "none";
    const passEndsAt = needsPass ? rooms.readPass(campaign.id, userId, visitor.pass) : undefined;
    const barred =
      (block === "open" ? blocked : undefined) ??
      refuseIneligible(campaign, visitor, now) ??
      (needsPass && passEndsAt === undefined
        ? passRequired
        : this.#refuseEffortless(campaign, action, visitor));

    const submitted = then(barred, (refusal) => {
      // A silent block comes last, so that everything before it looks as it does to others.
      const silence = block === "silent" ? silentBlock : undefined;
      const silentRefusal =
        silence === "all_held"
          ? asIfAllHeld(this.#engine.stockNeeded(campaign, rule, input), input)
          : silence === "blocked"
            ? blocked
            : undefined;
      const spends = pass === "spent" ? passEndsAt : undefined;
      const isCounted = spends !== undefined || campaign.caps !== null;
      return this.#engine.submit(
        campaign,
        rule,
        silence === "void" ? { ...input, isVoid: true } : input,
        address,
        {
          requestId: visitor.requestId,
          pendingRefusal: refusal ?? silentRefusal,
          admission: isCounted
            ? { action, userId, device, address, passEndsAt: spends }
            : undefined,
        },
      );
    });
    return then(submitted, (outcome) => {
      const refusal = refusalOf(outcome);
      if (refusal) trafficStats.noteRefusal(campaign.id, action, visitor, refusal.code);
      if (isSuccess(outcome) && outcome.hasSpentPass) void rooms.usePass(campaign.id, userId);
      return outcome;
    });
  }

  /** Joins the waiting room, or looks again. Someone who shows a place has passed its challenge. */
  async queue(
    campaign: Campaign,
    visitor: Visitor,
    place: string | undefined,
  ): Promise<LinePosition | Refusal> {
    const { blocklist, rooms, trafficStats } = this.#use;
    const now = this.#engine.clock.now();
    trafficStats.countRequest(visitor);
    const rank = rooms.rankIn(campaign.id, visitor.userId, place);
    const block = blocklist.check(visitor, now);
    const answer =
      (campaign.waitingRoom ? undefined : noRoom) ??
      (block === "open" ? blocked : undefined) ??
      refuseIneligible(campaign, visitor, now) ??
      (rank === undefined ? await this.#refuseUnsolved(campaign, "join", visitor) : undefined) ??
      (await rooms.visit(campaign, visitor.userId, rank));
    if (isRefusal(answer)) trafficStats.noteRefusal(campaign.id, "join", visitor, answer.code);
    // Such a pass will never be used, and must not keep anyone else waiting.
    else if (block === "silent" && answer.pass) await rooms.usePass(campaign.id, visitor.userId);
    return answer;
  }

  /** For an order that passes no gate, since its owner was let in when they started. */
  refuseBlocked(visitor: Visitor): Refusal | undefined {
    const block = this.#use.blocklist.check(visitor, this.#engine.clock.now());
    return block && (block === "open" ? blocked : allHeld);
  }

  async refuseRead(campaign: Campaign, visitor: Visitor): Promise<Refusal | undefined> {
    const { memory, trafficStats } = this.#use;
    trafficStats.countRequest(visitor);
    const refusal = await refuseOverRate(
      memory,
      campaign,
      "read",
      visitor,
      this.#engine.clock.now(),
    );
    if (refusal) trafficStats.noteRefusal(campaign.id, "read", visitor, refusal.code);
    return refusal;
  }

  /** The challenge is first, so that a request and its resend with a solution count as one. */
  #refuseEffortless(
    campaign: Campaign,
    action: string,
    visitor: Visitor,
  ): Pending<Refusal | undefined> {
    if (campaign.challenge === null && campaign.rateRules.length === 0) return undefined;
    return this.#refuseUnsolved(campaign, action, visitor).then(
      (refusal) =>
        refusal ??
        refuseOverRate(this.#use.memory, campaign, action, visitor, this.#engine.clock.now()),
    );
  }

  async #refuseUnsolved(
    { id, challenge }: Campaign,
    action: string,
    visitor: Visitor,
  ): Promise<Refusal | undefined> {
    if (!challenge || challenge.actions?.includes(action) === false) return undefined;
    return this.#use.challenges.check(
      challenge.when,
      { ...visitor, scope: id, action },
      this.#engine.clock.now(),
    );
  }
}

function then<Value, Next>(
  value: Pending<Value>,
  next: (value: Value) => Pending<Next>,
): Pending<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}
