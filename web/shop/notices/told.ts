// What this browser has told each shopper. It is read afresh each time, since tabs share it.

interface Told {
  /** Anything up to this time is old: from before the first visit, or dropped from `notices`. */
  since: number;
  notices: [id: string, at: number][];
}

const mostKept = 200;
const withoutStorage = new Map<string, Told>();

const keyOf = (userId: string): string => `rushgate:told:${userId}`;

function read(userId: string): Told | undefined {
  try {
    const told: Partial<Told> | null = JSON.parse(localStorage.getItem(keyOf(userId)) ?? "null");
    if (typeof told?.since === "number" && Array.isArray(told.notices)) return told as Told;
  } catch {
    // Every load then counts as a first visit.
  }
  return withoutStorage.get(userId);
}

function write(userId: string, told: Told): void {
  withoutStorage.set(userId, told);
  try {
    localStorage.setItem(keyOf(userId), JSON.stringify(told));
  } catch {
    // It lasts until the page is left.
  }
}

export function noteVisit(userId: string, now: number): void {
  if (!read(userId)) write(userId, { since: now, notices: [] });
}

/** True the first time that it is asked about a notice, unless the notice is old. */
export function claimNotice(userId: string, id: string, at: number): boolean {
  const told = read(userId);
  if (!told || at <= told.since || told.notices.some(([other]) => other === id)) return false;
  told.notices.push([id, at]);
  const dropped = told.notices.splice(0, Math.max(0, told.notices.length - mostKept));
  told.since = Math.max(told.since, ...dropped.map(([, time]) => time));
  write(userId, told);
  return true;
}
