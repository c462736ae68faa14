import type { Result } from "rushgate/client";

/** The fields that differ. Sending only these cannot undo what someone else changed meanwhile. */
export function changesBetween<Fields extends object>(
  before: Fields,
  after: Fields,
): Partial<Fields> {
  const changed = Object.entries(after).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name as keyof Fields]),
  );
  return Object.fromEntries(changed) as Partial<Fields>;
}

export function isEmpty(changes: object): boolean {
  return Object.keys(changes).length === 0;
}

/** Skips a call that would change nothing, so that the log does not record one. */
export function sendChanges<Changes extends object>(
  call: (changes: Changes) => Promise<Result<object>>,
): (changes: Changes) => Promise<Result<object>> {
  return async (changes) => (isEmpty(changes) ? { ok: true, data: {} } : call(changes));
}
