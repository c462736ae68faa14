import { kinds } from "../campaigns/kinds.ts";
import { t, type WordIn } from "../messages/translate.ts";

export type KnownCause = readonly [RegExp, WordIn<"cause">];

// The server words causes in English. These are the ones that people meet most.
const knownCauses: readonly KnownCause[] = [
  [/^is empty/, "empty"],
  [/^is (.+), which is not a number/, "notNumber"],
  [/^is (.+), which is not an amount in (\w+)/, "otherCurrency"],
  [/^is (.+), which could mean (\S+) or (\S+)\. /, "ambiguous"],
  [/^is (.+), but must be a whole number/, "notWhole"],
  [/^is (.+), but (\w+) has \w+ decimal places/, "decimals"],
  [/^is (.+), but must be at most (\d+) characters/, "tooLong"],
  [/^is (.+), but must be at least ([-\d.,]+)$/, "tooSmall"],
  [/^is (.+), but must be at most ([-\d.,]+)$/, "tooLarge"],
  [/^is (.+), (?:which Excel (?:has|seems)|a number too long for Excel)/, "changedByExcel"],
  [/^is (.+), in which some characters could not be decoded/, "garbled"],
  [/^is already the key/, "keyTaken"],
  [/^is not an order of this campaign/, "noOrder"],
  [/^is in the file twice/, "twice"],
  [/^is already a code/, "codeTaken"],
  [/^names no item here: (".*")$/s, "noItem"],
  [/^must be yes or no/, "yesOrNo"],
  [/^is also in row (\d+)/, "codeTwice"],
];

export function causeOf(message: string): string {
  const ofKinds = Object.values(kinds).flatMap(({ importCauses = [] }) => importCauses);
  for (const [pattern, name] of [...ofKinds, ...knownCauses]) {
    const [matched, value = "", first = "", second = ""] = pattern.exec(message) ?? [];
    if (matched) return t(`cause.${name}`, { value, first, second });
  }
  return message.startsWith("is ") ? `It ${message}.` : message;
}
