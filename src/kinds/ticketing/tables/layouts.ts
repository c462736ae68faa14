import { hash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { oncePer } from "../../../core/once-per.ts";
import { ByteCache, bytesOf } from "../../../runtime/byte-cache.ts";
import { yieldToEventLoop } from "../../../runtime/yield-to-event-loop.ts";
import type { Dialect } from "../../../store/dialects/dialect.ts";
import type { Session } from "../../../store/session.ts";
import type { Store } from "../../../store/store.ts";
import {
  allIds,
  allRows,
  clearUnusedMarks,
  deleteUnused,
  type Sweep,
} from "../../../store/unused.ts";
import { emptyLayout, type Layout, type Plan, type Seat } from "../rules/layout.ts";

// Each is named by a hash of its content, and never changes.
declare module "../../../store/tables.ts" {
  interface Tables {
    layouts: { id: string; plan: string; chunk_ids: string };
    layout_chunks: { id: string; seats: string };
  }
}

const seatsPerChunk = 2000;

/** Layouts are stored in chunks, each in a commit of its own, and unseen until a campaign names one. */
export class Layouts {
  readonly #cache = new ByteCache<string, Layout>(128, { sizeCalculation: bytesOfLayout });

  async load(session: Session, id: string): Promise<Layout> {
    const known = id === emptyLayout.id ? emptyLayout : this.#cache.get(id);
    if (known) return known;
    const { db } = session;
    const row = await db
      .selectFrom("layouts")
      .selectAll()
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    const seats: Seat[] = [];
    const indexes = new Map<string, number>();
    for (const chunkId of JSON.parse(row.chunk_ids) as string[]) {
      const chunk = await db
        .selectFrom("layout_chunks")
        .select("seats")
        .where("id", "=", chunkId)
        .executeTakeFirstOrThrow();
      for (const seat of JSON.parse(chunk.seats) as Seat[])
        indexes.set(seat.id, seats.push(seat) - 1);
      // Yields for one turn only, since a batch may be holding the campaign's lock.
      await nextTurn();
    }
    return this.#keep({ id, seats, indexes, plan: JSON.parse(row.plan) });
  }

  /** Chunks that another layout already has are shared with it. */
  async save(
    store: Store,
    seats: readonly Seat[],
    plan: Plan,
    onProgress?: (saved: number) => void,
  ): Promise<Layout> {
    const chunkIds: string[] = [];
    const indexes = new Map<string, number>();
    for (let start = 0; start < seats.length; start += seatsPerChunk) {
      const chunk = seats.slice(start, start + seatsPerChunk);
      for (const { id } of chunk) indexes.set(id, indexes.size);
      const text = JSON.stringify(chunk);
      const row = { id: nameOf(text), seats: text };
      await store.sideTransaction(async (session) => {
        await clearUnusedMarks(session, "layout_chunks", [row.id]);
        await session.insertUnlessPresent("layout_chunks", "id", row);
      });
      chunkIds.push(row.id);
      onProgress?.(indexes.size);
      await yieldToEventLoop();
    }
    const content = { plan: JSON.stringify(plan), chunk_ids: JSON.stringify(chunkIds) };
    const id = nameOf(content.plan + content.chunk_ids);
    await store.sideTransaction(async (session) => {
      await clearUnusedMarks(session, "layouts", [id]);
      await session.insertUnlessPresent("layouts", "id", { id, ...content });
    });
    return this.#keep({ id, seats, plan, indexes });
  }

  #keep(layout: Layout): Layout {
    this.#cache.set(layout.id, layout);
    return layout;
  }
}

const measured = new WeakMap<Layout, number>();

/** Quicker than measuring every field, since a batch may be waiting for a stadium. */
export function bytesOfLayout(layout: Layout): number {
  const known = measured.get(layout);
  if (known) return known;
  const { seats, plan } = layout;
  let bytes = bytesOf(plan);
  for (const { id, item, section, row } of seats)
    bytes += 200 + 2 * (id.length + item.length + section.length + row.length);
  measured.set(layout, bytes);
  return bytes;
}

function nameOf(content: string): string {
  return hash("sha256", content, "hex").slice(0, 32);
}

export const layoutsOf = oncePer((_node: Dialect) => new Layouts());

/** Deletes the layouts, and their chunks, that nothing has named for a day. */
export async function sweepLayouts(sweep: Sweep): Promise<void> {
  const [layouts, chunks] = [await allIds(sweep, "layouts"), await allIds(sweep, "layout_chunks")];
  if (layouts.size + chunks.size === 0) return;
  for await (const campaign of allRows(sweep, "campaigns", ["details"]))
    layouts.delete(JSON.parse(campaign.details ?? "{}").layoutId);
  await deleteUnused(sweep, "layouts", layouts);
  // Even an unused layout keeps its chunks, so that a layout which exists is always whole.
  for await (const layout of allRows(sweep, "layouts", ["chunk_ids"]))
    for (const id of JSON.parse(layout.chunk_ids ?? "[]")) chunks.delete(id);
  await deleteUnused(sweep, "layout_chunks", chunks);
}
