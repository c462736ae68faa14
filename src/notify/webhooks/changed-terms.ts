import { stringify } from "safe-stable-stringify";
import type { Edit } from "../../core/event.ts";

function differing(before: object, after: object): string[] {
  const [was, is] = [before, after] as Record<string, unknown>[];
  return Object.keys({ ...was, ...is }).filter(
    (name) => stringify(was?.[name] ?? null) !== stringify(is?.[name] ?? null),
  );
}

/** The fields that an edit has changed, such as `title` and `rules.venue`. */
export function changedTerms({ before, after }: Edit): string[] {
  return [
    ...differing(before, after).filter((name) => name !== "rules"),
    ...differing(before.rules, after.rules).map((name) => `rules.${name}`),
  ].sort();
}
