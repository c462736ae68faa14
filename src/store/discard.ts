import { setTimeout as sleep } from "node:timers/promises";
import type { Instant } from "../core/campaign.ts";
import { type Cursor, removalSteps } from "./campaign-rows.ts";
import { listDiscarded, lockIfDiscarded } from "./campaigns.ts";
import type { KindStore } from "./kind-table.ts";
import { logOperatorActions, type OperatorAction } from "./operator-log.ts";
import { listLeftRehearsals, lockRehearsal, markDiscarded } from "./rehearsals.ts";
import type { Store } from "./store.ts";

/** No request, and no shutdown, waits much longer than this for a removal. */
const timeLimitMs = 2000;
/** SQLite has one writer, and a live sale must get its turns. */
const restMs = 5;

/** From this commit on, the copy takes no command and answers no read. False if it is no rehearsal. */
export function discardRehearsal(
  store: Store,
  id: string,
  operatorAction?: OperatorAction,
): Promise<boolean> {
  return store.sideTransaction(async (session) => {
    const rehearsal = await lockRehearsal(session, id);
    if (!rehearsal) return false;
    const { isDiscarded, ...details } = rehearsal;
    if (isDiscarded) return true;
    await markDiscarded(session, id);
    if (operatorAction)
      await logOperatorActions(session, await session.now(), [{ ...operatorAction, details }]);
    return true;
  });
}

/** Deletes a discarded campaign's rows for up to `timeLimitMs`, a chunk a commit. True once all are gone. */
export async function removeRows({ store, kinds }: KindStore, id: string): Promise<boolean> {
  const stopAt = performance.now() + timeLimitMs;
  for (const deleteChunk of removalSteps(kinds)) {
    for (let from: Cursor | undefined; ; ) {
      from = await store.sideTransaction(async (session) =>
        (await lockIfDiscarded(session, id)) ? deleteChunk(session, id, from) : undefined,
      );
      if (from === undefined) break;
      if (performance.now() > stopAt) return false;
      await sleep(restMs);
    }
  }
  return true;
}

/** Throws away what a killed command left behind. A large one takes several sweeps. */
export async function sweepRehearsals({ store, kinds }: KindStore, now: Instant): Promise<void> {
  const madeBefore = now - rehearsalLifeHours * 3_600_000;
  for (const id of await store.read((session) => listLeftRehearsals(session, madeBefore)))
    await discardRehearsal(store, id);
  for (const id of await store.read((session) => listDiscarded(session)))
    if (!(await removeRows({ store, kinds }, id))) return;
}

/** A copy that is this old has outlived any command, and a worker throws it away. */
export const rehearsalLifeHours = 6;
