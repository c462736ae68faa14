import type { Campaign } from "../../core/campaign.ts";
import { refuseIneligible } from "../../core/fairness.ts";
import type { KeyedRequest, Order } from "../../core/order.ts";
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
  /** For challenges that no operator set up. Any client can do proof of work, but not all can show a slider. */
  readonly proofsOfWork: Challenges;
  readonly trafficStats: TrafficStats;
}

const [blocked, allHeld, passRequired] = [
  refuse("blocked"),
  refuse("all_held"),
  refuse("pass_required"),
];

/** The `all_held` refusal for a silently blocked user. It names an item, as a real one does. */
function asIfAllHeld(needed: readonly Line[], { lines }: Partial<PlaceOrder>): Refusal {
  const item = needed[0]?.item ?? lines?.[0]?.item;
  return item ? refuseItem("all_held", item) : allHeld;
}

type Pending<Value> = Value | Promise<Value>;

/** Runs before the gate. A refused user who retries a successful request still gets the original result. */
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
    isRendered?: true,
  ): Pending<Outcome<Result>> {
    const { blocklist, rooms, trafficStats } = this.#use;
    const { action, pass, silentBlock } = rule.access;
    const { userId, device, address } = visitor;
    const now = this.#engine.clock.now();
    trafficStats.countRequest(visitor);
    const block = blocklist.check(visitor, now);
    const needsPass = campaign.waitingRoom !== null && pass !== "none";
    const passEndsAt = needsPass ? rooms.readPass(campaign, userId, visitor.pass) : undefined;
    const barred =
      (block === "open" ? blocked : undefined) ??
      refuseIneligible(campaign, visitor, now) ??
      (needsPass && passEndsAt === undefined
        ? passRequired
        : this.#refuseUnsolvedOrOverRate(campaign, action, visitor));

    const submitted = then(barred, (refusal) => {
      // A silent block is applied last, so that the user gets the same earlier refusals as anyone else.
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
          isRendered,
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
      if (isSuccess(outcome) && outcome.hasSpentPass) void rooms.usePass(campaign, userId);
      return outcome;
    });
  }

  /** As `submit`, but the order comes back as the text of its answer. */
  submitOrder<Input extends KeyedRequest>(
    campaign: Campaign,
    rule: CrowdRule<Input, Order>,
    input: NoInfer<Input>,
    visitor: Visitor,
  ): Pending<Outcome<string>> {
    return this.submit<Input, unknown>(campaign, rule, input, visitor, true) as Pending<
      Outcome<string>
    >;
  }

  /** Joins the waiting room, or polls it. A valid place token shows that the challenge was solved. */
  async queue(
    campaign: Campaign,
    visitor: Visitor,
    place: string | undefined,
  ): Promise<LinePosition | Refusal> {
    const { blocklist, rooms, trafficStats } = this.#use;
    const now = this.#engine.clock.now();
    trafficStats.countRequest(visitor);
    const rank = rooms.rankIn(campaign, visitor.userId, place);
    const block = blocklist.check(visitor, now);
    const answer =
      (campaign.waitingRoom ? undefined : noRoom) ??
      (block === "open" ? blocked : undefined) ??
      refuseIneligible(campaign, visitor, now) ??
      (rank === undefined ? await this.#refuseUnsolved(campaign, "join", visitor) : undefined) ??
      (await rooms.visit(campaign, visitor.userId, rank));
    if (isRefusal(answer)) trafficStats.noteRefusal(campaign.id, "join", visitor, answer.code);
    // A silently blocked user cannot buy, so their pass is released for the next in line.
    else if (block === "silent" && answer.pass) await rooms.usePass(campaign, visitor.userId);
    return answer;
  }

  /** Checks only the blocklist, for a request that skips the gate because its user was admitted earlier. */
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

  /** The challenge is checked first, so that a resend with its solution counts once against rate rules. */
  #refuseUnsolvedOrOverRate(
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
