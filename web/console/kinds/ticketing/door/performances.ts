import type { Answer, Result } from "rushgate/client";
import { dateTime } from "../../../../shared/format.ts";
import { locale } from "../../../../shared/language.ts";
import { api } from "../../../api/client.ts";
import type { Page } from "../../../api/use-pages.ts";
import { t } from "../../../messages/translate.ts";

export type Performance = Answer<"listPerformances">["data"][number];
type Night = Omit<Performance, "sold" | "isArchived">;

/** For how long after its start a performance still counts as tonight's. */
const runningMs = 6 * 3_600_000;
/** This long before or after its start, admitting needs no second thought. */
const doorHours = 12;
const maxPages = 10;

export async function readPerformances<Listed extends Night>(
  readPage: (paging: { cursor?: string; limit: number }) => Promise<Result<Page<Listed>>>,
): Promise<Result<Listed[]>> {
  const all: Listed[] = [];
  let cursor: string | undefined;
  for (let page = 0; page < maxPages; page++) {
    const result = await readPage({ cursor, limit: 100 });
    if (!result.ok) return result;
    all.push(...result.data.data);
    cursor = result.data.nextCursor ?? undefined;
    if (!cursor) break;
  }
  return { ok: true, data: inDoorOrder(all) };
}

export function readDoorPerformances(): Promise<Result<Performance[]>> {
  return readPerformances((query) => api.once.get("/v1/admin/performances", { query }));
}

/** Tonight's first, then those to come, those with no date, the past from the latest, and the cancelled. */
export function inDoorOrder<Listed extends Night>(all: Listed[]): Listed[] {
  const now = api.clock.now();
  const awayMs = ({ startsAt }: Night): number => (startsAt ? Date.parse(startsAt) - now : 0);
  const group = (each: Night): number => {
    if (each.cancelledAt) return 3;
    if (!each.startsAt) return 1;
    return awayMs(each) < -runningMs ? 2 : 0;
  };
  // Doors open long before a start and shut soon after, so the next show beats the matinee.
  const distance = (each: Night): number => Math.max(awayMs(each), -3 * awayMs(each));
  return all.sort(
    (first, second) => group(first) - group(second) || distance(first) - distance(second),
  );
}

/** A performance can be archived once its sales end, which may be before its guests arrive. */
export function isOffered(performance: Performance): boolean {
  return !performance.isArchived || !isOver(performance);
}

export function isOver({ startsAt, cancelledAt }: Performance): boolean {
  if (!startsAt) return cancelledAt !== null;
  return api.clock.now() - Date.parse(startsAt) > doorHours * 3_600_000;
}

export function nightOf(performance: Night): string {
  const { title, startsAt, timeZone, cancelledAt } = performance;
  const parts = [
    cancelledAt && t("door.cancelled"),
    startsAt && dateTime(startsAt, timeZone),
    title,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Why this is probably not the performance whose door is open now, if its start is far away. */
export function wrongDayWarning({ startsAt, cancelledAt }: Performance): string | undefined {
  const hours = startsAt ? (Date.parse(startsAt) - api.clock.now()) / 3_600_000 : 0;
  if (cancelledAt || Math.abs(hours) <= doorHours) return undefined;
  const words = new Intl.RelativeTimeFormat(locale.value);
  const when =
    Math.abs(hours) < 48
      ? words.format(Math.round(hours), "hour")
      : words.format(Math.round(hours / 24), "day");
  return t(hours > 0 ? "door.early" : "door.late", { when });
}
