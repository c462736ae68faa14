import type { Problem } from "rushgate/client";
import { shallowReactive } from "vue";
import { api } from "../../../../api/client.ts";
import type { Performance } from "../performances.ts";
import type { ListHead } from "./database.ts";
import { repeat } from "./repeat.ts";
import { countScans, sendScans } from "./scan-queue.ts";
import { StoredList } from "./stored-list.ts";

export interface Gate {
  readonly list: StoredList;
  head: ListHead | undefined;
  /** Whether the server answered the last call. While it did not, scans do not wait for it. */
  isOnline: boolean;
  /** The browser's storage is full or forbidden. */
  cannotStore: boolean;
}

const pollMs = 2000;
const silences: readonly Problem["code"][] = [
  "unreachable",
  "busy",
  "internal_error",
  "rate_limited",
  "pending",
];

/** Whether the server gave no decision, as opposed to a refusal. */
export function isSilence(problem: Problem | undefined): boolean {
  return problem !== undefined && silences.includes(problem.code);
}

/** Loads a performance's list, keeps it fresh, and sends the scans that wait. */
export function useGate(performance: () => Performance): Gate {
  const path = { id: performance().id };
  const list = new StoredList(path.id);
  const gate = shallowReactive<Gate>({
    list,
    head: undefined,
    isOnline: navigator.onLine,
    cannotStore: false,
  });

  async function loadList(): Promise<Problem | undefined> {
    const result = await api.patiently.get("/v1/admin/campaigns/{id}/door-list", { path });
    if (result.ok) await list.replace(performance(), result.data);
    // A server that is too busy for a whole list can still decide scans. The next poll asks again.
    return result.ok || result.problem.code === "busy" ? undefined : result.problem;
  }

  async function catchUp(): Promise<Problem | undefined> {
    for (;;) {
      const head = await list.open();
      if (!head) return loadList();
      const sentScans = await list.sentScans();
      const result = await api.once.get("/v1/admin/campaigns/{id}/door-list/changes", {
        path,
        query: { after: head.cursor },
      });
      if (!result.ok) return result.problem.code === "wrong_state" ? loadList() : result.problem;
      await list.update({ ...head, performance: performance() }, result.data, sentScans);
      if (!result.data.hasMore) return undefined;
    }
  }

  repeat(pollMs, async () => {
    try {
      gate.head = await list.open();
      await countScans();
      // Scans that the server refuses must not keep refunds from reaching the list.
      gate.isOnline = !isSilence(await sendScans(path.id)) && !isSilence(await catchUp());
      gate.head = await list.open();
      gate.cannotStore = false;
    } catch {
      gate.cannotStore = true;
    }
  });
  return gate;
}
