import { setImmediate as nextTurn } from "node:timers/promises";
import type { Campaign } from "../../../core/campaign.ts";
import { continues } from "../../../core/history.ts";
import { StockView } from "../../../core/kind-rows.ts";
import type { LedgerEntry } from "../../../core/ledger.ts";
import { oncePer } from "../../../core/once-per.ts";
import { ByteCache } from "../../../runtime/byte-cache.ts";
import { paced } from "../../../runtime/paced.ts";
import type { Dialect } from "../../../store/dialects/dialect.ts";
import type { KindTable } from "../../../store/kind-table.ts";
import { listLedger } from "../../../store/ledger.ts";
import { inPages } from "../../../store/page.ts";
import { allReservations } from "../../../store/reservations.ts";
import type { Session } from "../../../store/session.ts";
import type { Store } from "../../../store/store.ts";
import { findAdjacency } from "../rules/adjacency.ts";
import { layoutIdOf } from "../rules/layout.ts";
import { seatPrefix } from "../rules/places.ts";
import { SeatMap } from "../rules/seat-map.ts";
import { bytesOfLayout, type Layouts, layoutsOf } from "./layouts.ts";

/** Beyond this many ledger entries, reading the reservations afresh is quicker. */
const longestCatchUp = 20_000;
/** A batch may be holding the campaign's lock meanwhile. */
const hurried = { rest: nextTurn };

/**
 * Seat maps kept between uses. One is taken out while in use, and put back only once what changed
 * it is committed, so a failed or unknown commit leaves nothing behind.
 */
export class SeatMaps {
  readonly #layouts: Layouts;
  readonly #kept = new ByteCache<string, SeatMap>(128, {
    // A map keeps its layout in memory too.
    sizeCalculation: ({ layout }) => bytesOfLayout(layout),
  });

  constructor(layouts: Layouts) {
    this.#layouts = layouts;
  }

  /** Exact under the campaign's lock. Without it, right for each seat at some moment since `campaign` was read. */
  async take(session: Session, campaign: Campaign): Promise<SeatMap> {
    const kept = this.#kept.get(campaign.id);
    this.#kept.delete(campaign.id);
    const behind = campaign.ledgerLength - (kept?.ledgerLength ?? 0);
    const isUsable =
      kept?.layout.id === layoutIdOf(campaign) &&
      continues(campaign.history, kept.history) &&
      behind >= 0 &&
      behind <= longestCatchUp;
    if (!isUsable) return this.#load(session, campaign);
    if (behind === 0) return kept;
    const pages = inPages<LedgerEntry>(
      (last, limit) =>
        listLedger(session, campaign.id, { after: last?.seq ?? kept.ledgerLength, limit }),
      hurried,
    );
    for await (const page of pages) {
      // Seats were removed, and adding them again has led back to the same layout.
      if (page.some(({ reason, seats }) => reason === "restock" && seats))
        return this.#load(session, campaign);
      for (const entry of page) if (entry.seq <= campaign.ledgerLength) kept.follow(entry);
      if (page.some(({ seq }) => seq >= campaign.ledgerLength)) break;
    }
    return kept;
  }

  keep({ id, ledgerLength, history }: Campaign, seatMap: SeatMap): void {
    seatMap.history = history;
    seatMap.ledgerLength = ledgerLength;
    this.#kept.set(id, seatMap);
  }

  async #load(session: Session, campaign: Campaign): Promise<SeatMap> {
    const seatMap = new SeatMap(await this.#layouts.load(session, layoutIdOf(campaign)));
    if (seatMap.layout.seats.length === 0) return seatMap;
    for await (const page of allReservations(session, campaign.id, hurried)) {
      for (const { name } of page)
        if (name.startsWith(seatPrefix)) seatMap.set(name.slice(seatPrefix.length), false);
    }
    return seatMap;
  }
}

const batchMapsOf = oncePer((node: Dialect) => new SeatMaps(layoutsOf(node)));

/** Loads the layout and finds its neighbouring seats, so that no order does that under the campaign's lock. */
export async function warmLayout(store: Store, performance: Campaign): Promise<void> {
  const layouts = layoutsOf(store.dialect);
  const { seats } = await store.read((session) => layouts.load(session, layoutIdOf(performance)));
  await paced(findAdjacency(seats));
}

const warmedLayoutsOf = oncePer((_node: Dialect) => new ByteCache<string, true>(1));

/** It has no rows of its own: the seats are in a layout, and the taken ones are reservations. */
export const seatMapTable: KindTable<StockView<SeatMap>> = {
  name: null,
  create: () => new StockView("seat map of"),
  async load(session, maps, campaign) {
    if (maps.takeWanted().length === 0) return false;
    maps.set(campaign.id, await batchMapsOf(session.dialect).take(session, campaign));
    return true;
  },
  carryOver(earlier, maps, campaign): void {
    const seatMap = earlier.peek(campaign.id);
    if (seatMap?.layout.id === layoutIdOf(campaign)) maps.set(campaign.id, seatMap);
  },
  afterCommit(store, maps, campaign): void {
    const { dialect } = store;
    const warmed = warmedLayoutsOf(dialect);
    if (campaign.status === "published" && !warmed.has(layoutIdOf(campaign))) {
      warmed.set(layoutIdOf(campaign), true);
      // If it fails, the first order loads it.
      warmLayout(store, campaign).catch(() => {});
    }
    const seatMap = maps.peek(campaign.id);
    // A map that followed a change of layout may have lost seats, and must never pass for the old one.
    if (seatMap?.layout.id === layoutIdOf(campaign)) batchMapsOf(dialect).keep(campaign, seatMap);
  },
  usersWithResult: null,
  purge: null,
};
