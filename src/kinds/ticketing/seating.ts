import type { Campaign } from "../../core/campaign.ts";
import { type PreparedCommand, prepare } from "../../core/command.ts";
import { oncePer } from "../../core/once-per.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { paced } from "../../runtime/paced.ts";
import { ShortCache } from "../../runtime/short-cache.ts";
import { findCampaign, findLatest } from "../../store/campaigns.ts";
import type { OperatorAction } from "../../store/operator-log.ts";
import { allOrders } from "../../store/orders.ts";
import { allReservations } from "../../store/reservations.ts";
import type { Session } from "../../store/session.ts";
import { draw } from "./drawing.ts";
import { type Mask, noMask, withMaskedTaken } from "./hidden-tiers.ts";
import { ticketingCommands } from "./rules/commands.ts";
import {
  emptyLayout,
  type Layout,
  layoutIdOf,
  type Placement,
  type Plan,
  type Seat,
  type SeatKind,
  type Stage,
} from "./rules/layout.ts";
import type { LayoutChange } from "./rules/layout-rules.ts";
import { placesOf, seatPrefix } from "./rules/places.ts";
import { type Layouts, layoutsOf } from "./tables/layouts.ts";
import { SeatMaps } from "./tables/seat-maps.ts";

export interface Availability {
  readonly layoutId: string;
  readonly taken: string;
}

export interface LayoutEdit {
  readonly added?: readonly Seat[];
  readonly removed?: readonly Seat[];
  readonly plan?: Plan;
  /** By seat id. Null makes a seat ordinary. */
  readonly kinds?: ReadonlyMap<string, SeatKind | null>;
}

/** A performance's seats, as they are read and as an operator changes them. */
export class Seating {
  readonly #engine: Engine;
  readonly #layouts: Layouts;
  /** Separate from the maps that batches use, which hold uncommitted changes during a batch. */
  readonly #readersMaps: SeatMaps;
  readonly #availability: ShortCache<Availability | undefined>;
  /** By the mask's suffix. */
  readonly #masked = new WeakMap<Availability, Map<string, Promise<Availability>>>();

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#layouts = layoutsOf(engine.store.dialect);
    this.#readersMaps = new SeatMaps(this.#layouts);
    this.#availability = new ShortCache(8, (id) =>
      engine.store.sideRead((session) => this.#readAvailability(session, id)),
    );
  }

  layoutOf(campaign: Campaign): Promise<Layout> {
    return this.#layout(layoutIdOf(campaign));
  }

  /** Half a second behind at most. */
  async availability(campaignId: string, mask: Mask = noMask): Promise<Availability | undefined> {
    const whole = await this.#availability.get(campaignId);
    if (!whole || mask === noMask) return whole;
    const known = this.#masked.get(whole) ?? new Map<string, Promise<Availability>>();
    const masked =
      known.get(mask.suffix) ??
      this.#layout(whole.layoutId).then((layout) => ({
        layoutId: layout.id + mask.suffix,
        taken: withMaskedTaken(layout, mask, whole.taken),
      }));
    this.#masked.set(whole, known.set(mask.suffix, masked));
    return masked;
  }

  /** For when an operator's change must show at once. */
  forgetAvailability(campaignId: string): void {
    this.#availability.drop(campaignId);
  }

  blockedSeats({ id }: Campaign): Promise<string[]> {
    return this.#engine.store.read(async (session) => {
      const blocked: string[] = [];
      for await (const page of allReservations(session, id)) {
        for (const { name, orderNo } of page)
          if (orderNo === null) blocked.push(name.slice(seatPrefix.length));
      }
      return blocked;
    });
  }

  /** Stores the edited layout without using it yet, and returns the input of the command that switches to it. */
  async stage(
    layout: Layout,
    edit: LayoutEdit,
    onProgress?: (saved: number) => void,
  ): Promise<LayoutChange> {
    const { added = [], removed = [], plan = layout.plan, kinds } = edit;
    const gone = new Set(removed);
    const seats = [...layout.seats.filter((seat) => !gone.has(seat)), ...added].map((seat) =>
      kinds?.has(seat.id) ? { ...seat, kind: kinds.get(seat.id) ?? undefined } : seat,
    );
    const { id } = await this.#layouts.save(this.#engine.store, seats, plan, onProgress);
    return { ...switchTo(id, layout, added), removed: removed.map((seat) => seat.id) };
  }

  async edit(
    campaignId: string,
    layout: Layout,
    edit: LayoutEdit,
    operatorAction: OperatorAction,
    onProgress?: (saved: number) => void,
  ): Promise<Outcome<null>> {
    const outcome = await this.#engine.manage(
      campaignId,
      ticketingCommands.changeLayout,
      await this.stage(layout, edit, onProgress),
      operatorAction,
    );
    this.forgetAvailability(campaignId);
    return outcome;
  }

  /** The commands that give a new campaign the same seats, with the same ones blocked. */
  async copyFrom(original: Campaign): Promise<PreparedCommand[]> {
    const layout = await this.layoutOf(original);
    if (layout === emptyLayout) return [];
    const blocked = [...(await this.blockedSeats(original)), ...(await this.#givenAway(original))];
    return [
      prepare(ticketingCommands.changeLayout, switchTo(layout.id, emptyLayout, layout.seats)),
      prepare(ticketingCommands.blockSeats, { seats: blocked }),
    ];
  }

  #layout(id: string): Promise<Layout> {
    return this.#engine.store.sideRead((session) => this.#layouts.load(session, id));
  }

  /** The seats that were blocked until they went to a guest. */
  #givenAway({ id }: Campaign): Promise<string[]> {
    return this.#engine.store.read(async (session) => {
      const seats: string[] = [];
      for await (const page of allOrders(session, id)) {
        for (const { seat, wasBlocked, isRefunded } of page.flatMap(placesOf))
          if (seat && wasBlocked && !isRefunded) seats.push(seat.id);
      }
      return seats;
    });
  }

  async #readAvailability(session: Session, id: string): Promise<Availability | undefined> {
    const campaign = await findCampaign(session, id);
    if (!campaign) return undefined;
    const seatMap = await this.#readersMaps.take(session, campaign);
    const { history } = await findLatest(session, campaign);
    this.#readersMaps.keep({ ...campaign, history }, seatMap);
    return {
      layoutId: seatMap.layout.id,
      taken: Buffer.from(seatMap.takenBits).toString("base64"),
    };
  }
}

export const seatingOf = oncePer((engine: Engine) => new Seating(engine));

function switchTo(to: string, from: Layout, added: readonly Seat[]): LayoutChange {
  const counts = new Map<string, number>();
  for (const { item } of added) counts.set(item, (counts.get(item) ?? 0) + 1);
  return {
    from: from.id,
    to,
    added: Array.from(counts, ([item, quantity]) => ({ item, quantity })),
    removed: [],
  };
}

/** Fixes everything where it is drawn now, so that moving one thing moves nothing else. */
export async function rearrange(
  layout: Layout,
  moved: readonly Placement[],
  stage?: Stage,
): Promise<Plan | Refusal> {
  const drawing = await paced(draw(layout));
  const placements = new Map<string, Placement>(
    drawing.sections.map(({ name, x, y, angle }) => [name, { name, x, y, angle }]),
  );
  for (const placement of moved) {
    if (!placements.has(placement.name))
      return refuse("not_found", `There is no section ${JSON.stringify(placement.name)}.`);
    placements.set(placement.name, placement);
  }
  return { version: 2, stage: stage ?? drawing.stage, sections: [...placements.values()] };
}
