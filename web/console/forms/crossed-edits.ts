import type { Result } from "rushgate/client";

/** The API merges these field by field. Every other field is replaced whole. */
const mergedFields = ["rules", "rateLimits", "seller"];

/** The fields that two edits of one record set to different values. */
function crossedFields(mine: object, theirs: object): string[] {
  const others = new Map(Object.entries(theirs));
  return Object.entries(mine).flatMap(([name, value]) => {
    if (!others.has(name)) return [];
    if (mergedFields.includes(name))
      return crossedFields(value, others.get(name)).map((field) => `${name}.${field}`);
    return JSON.stringify(value) === JSON.stringify(others.get(name)) ? [] : [name];
  });
}

interface Edit<Stored, Changes> {
  /** The record as it is now. */
  read(): Promise<Result<Stored>>;
  /** How it differs from the form as that opened, in the shape of the request. */
  changesIn(stored: Stored): object;
  send(changes: Changes, stored: Stored): Promise<Result<object>>;
}

/** Sends a form's changes, unless they would overwrite what someone else changed while it was open. */
export function unlessCrossed<Stored, Changes extends object>(
  edit: Edit<Stored, Changes>,
): (changes: Changes) => Promise<Result<object>> {
  return async (changes) => {
    const stored = await edit.read();
    if (!stored.ok) return stored;
    const errors = crossedFields(changes, edit.changesIn(stored.data)).map((field) => ({
      field,
      message: crossedMessage,
    }));
    if (errors.length === 0) return edit.send(changes, stored.data);
    return { ok: false, problem: { code: "wrong_state", status: 409, detail: "", errors } };
  };
}

export const crossedMessage = "was changed by someone else";
