import type { Campaign, Problem } from "rushgate/client";
import { onScopeDispose, type Ref, shallowRef, watch } from "vue";
import { type Layout, readTaken } from "../../../shared/seat-map/seats.ts";
import { client } from "../../app/client.ts";

export interface Seating {
  readonly layout: Layout;
  readonly taken: Uint8Array;
}

interface LiveSeats {
  readonly seating: Readonly<Ref<Seating | undefined>>;
  readonly problem: Readonly<Ref<Problem | undefined>>;
  refresh(): Promise<void>;
}

// Polling catches what the counts do not show, such as one seat freed as another is taken.
const pauseMs = { afterChange: 1000, longest: 4000 };

// A stadium is megabytes of JSON, which a trip to the checkout and back should not read again.
let lastLayout: Layout | undefined;

/** A performance's seats and which are taken, for as long as they are wanted. */
export function useLiveSeats(campaign: () => Campaign, isWanted: () => boolean): LiveSeats {
  const path = { id: campaign().id };
  const seating = shallowRef<Seating>();
  const problem = shallowRef<Problem>();
  let isReading = false;
  let isStale = false;
  let readAt = 0;

  async function read(): Promise<Problem | undefined> {
    const keys = campaign().items.flatMap(({ seated, viewKey }) => (seated && viewKey) || []);
    const viewKeys = keys.join() || undefined;
    const availability = await client.get("/v1/campaigns/{id}/seats/availability", {
      path,
      query: { viewKeys },
    });
    if (!availability.ok) return availability.problem;
    const { layoutId, taken } = availability.data;
    if (lastLayout?.id !== layoutId) {
      const query = { layout: layoutId, viewKeys };
      const layout = await client.get("/v1/campaigns/{id}/seats", { path, query });
      if (!layout.ok) return layout.problem;
      lastLayout = layout.data;
    }
    // The bits mean nothing for another layout. The next turn brings a pair that matches.
    if (lastLayout.id === layoutId) seating.value = { layout: lastLayout, taken: readTaken(taken) };
    return undefined;
  }

  async function refresh(): Promise<void> {
    if (isReading || !isWanted()) return;
    [isReading, isStale] = [true, false];
    problem.value = await read();
    [isReading, readAt] = [false, performance.now()];
  }

  const timer = setInterval(() => {
    const pause = isStale ? pauseMs.afterChange : pauseMs.longest;
    if (!document.hidden && performance.now() - readAt >= pause) void refresh();
  }, 250);
  onScopeDispose(() => clearInterval(timer));
  watch(campaign, () => {
    isStale = true;
  });
  watch(isWanted, refresh, { immediate: true });

  return { seating, problem, refresh };
}
