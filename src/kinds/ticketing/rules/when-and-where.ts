interface Rules {
  readonly startsAt?: string | null | undefined;
  readonly venue?: string | undefined;
}

/** Null for what has not been announced. */
export interface WhenAndWhere {
  readonly time: number | null;
  readonly venue: string | null;
}

export const parts = ["time", "venue"] as const;

export function whenAndWhere({ startsAt, venue }: Rules): WhenAndWhere {
  return { time: startsAt ? Date.parse(startsAt) : null, venue: venue?.trim() || null };
}

/** Whether holders must hear of an edit. Correcting the record of a past performance is no news. */
export function isNews(before: Rules, after: Rules, now: number): boolean {
  const [old, is] = [whenAndWhere(before), whenAndWhere(after)];
  const isPast = [old, is].every(({ time }) => time !== null && time < now);
  return !isPast && parts.some((part) => old[part] !== is[part]);
}
