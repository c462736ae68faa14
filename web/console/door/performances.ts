import type { Answer, Result } from "rushgate/client";
import { dateTime } from "../../shared/format.ts";
import { api } from "../api/client.ts";

export type Performance = Answer<"listPerformances">["data"][number];

/** For how long after its start a performance still counts as tonight's. */
const runningMs = 6 * 3_600_000;
const maxPages = 10;

/** Tonight's first, then those to come, those with no date, and the past from the latest. */
export async function readPerformances(): Promise<Result<Performance[]>> {
  const all: Performance[] = [];
  let cursor: string | undefined;
  for (let page = 0; page < maxPages; page++) {
    const result = await api.get("/v1/admin/performances", { query: { cursor, limit: 100 } });
    if (!result.ok) return result;
    all.push(...result.data.data);
    cursor = result.data.nextCursor ?? undefined;
    if (!cursor) break;
  }
  const now = api.clock.now();
  const awayMs = ({ startsAt }: Performance): number => (startsAt ? Date.parse(startsAt) - now : 0);
  const group = (each: Performance): number => {
    if (!each.startsAt) return 1;
    return awayMs(each) < -runningMs ? 2 : 0;
  };
  // Doors open long before a start and shut soon after, so the next show beats the matinee.
  const distance = (each: Performance): number => Math.max(awayMs(each), -3 * awayMs(each));
  all.sort((first, second) => group(first) - group(second) || distance(first) - distance(second));
  return { ok: true, data: all };
}

export function nightOf({ title, startsAt, timeZone }: Omit<Performance, "sold">): string {
  return startsAt ? `${dateTime(startsAt, timeZone)} · ${title}` : title;
}
