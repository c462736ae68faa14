import type { Problem } from "rushgate/client";
import { shallowReactive } from "vue";
import { api } from "../../../../api/client.ts";
import { database, startingWith } from "./database.ts";

const scansAtOnce = 200;
const lastSending = new Map<string, Promise<unknown>>();

/** Of every performance on this device. */
export const scanCounts = shallowReactive({ waiting: 0, refused: 0 });

export async function countScans(): Promise<void> {
  const byStatus = (await database()).transaction("scans").store.index("status");
  const [waiting, refused] = await Promise.all([
    byStatus.count(startingWith("waiting")),
    byStatus.count(startingWith("refused")),
  ]);
  Object.assign(scanCounts, { waiting, refused });
}

/**
 * Sends a performance's waiting scans, oldest first, and says what stopped it. The server records
 * each id once, so a reload or another tab may send the same scans again.
 */
export function sendScans(id: string): Promise<Problem | undefined> {
  const send = (): Promise<Problem | undefined> => sendWaiting(id);
  const next = lastSending.get(id)?.then(send, send) ?? send();
  lastSending.set(id, next);
  return next;
}

async function sendWaiting(id: string): Promise<Problem | undefined> {
  const stored = await database();
  const waiting = await stored.getAllFromIndex("scans", "status", ["waiting", id]);
  waiting.sort((first, second) => first.at - second.at);
  while (waiting.length > 0) {
    const batch = waiting.splice(0, scansAtOnce);
    const scans = batch.map(({ performanceId: _id, status: _status, at, ...scan }) => ({
      ...scan,
      at: new Date(at).toISOString(),
    }));
    const result = await api.once.post("/v1/admin/campaigns/{id}/scans", {
      path: { id },
      body: { scans },
    });
    if (!result.ok) return result.problem;
    const recorded = result.data.results
      .filter(({ status }) => status === "recorded" || status === "conflict")
      .map((each) => each.id);
    const writing = stored.transaction("scans", "readwrite");
    await Promise.all([
      ...batch.map((scan) =>
        writing.store.put({ ...scan, status: recorded.includes(scan.id) ? "sent" : "refused" }),
      ),
      writing.done,
    ]);
    await countScans();
  }
  return undefined;
}

/** One performance's failure does not hold up another's, since this operator may be limited to some. */
export async function sendAllScans(): Promise<void> {
  await countScans();
  const stored = await database();
  const waiting = await stored.getAllFromIndex("scans", "status", startingWith("waiting"));
  for (const id of new Set(waiting.map(({ performanceId }) => performanceId))) await sendScans(id);
}
