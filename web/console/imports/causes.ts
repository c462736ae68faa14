import { t, type WordIn } from "../messages/translate.ts";

// The server words causes in English. These are the ones that people meet most.
const knownCauses: readonly [RegExp, WordIn<"cause">][] = [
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
  [/^(".+") is a standing tier/, "standingTier"],
  [/^(".+") is not the key or the name of one tier/, "noTier"],
  [/^is there twice: (.+), row (.+), seat (.+)$/, "seatTwice"],
  [/^is (.+), which is not a kind of seat/, "noSeatKind"],
  [/^is not an order of this campaign/, "noOrder"],
  [/^is in the file twice/, "twice"],
  [/^has already been imported/, "codeImported"],
  [/^has been issued by the draw (".*")$/s, "codeIssued"],
  [/^can still be issued by the draw (".*")/s, "codeInOtherDraw"],
  [/^is already a code/, "codeTaken"],
  [/^names no item here: (".*")$/s, "noItem"],
  [/^must be yes or no/, "yesOrNo"],
  [/^is also in row (\d+)/, "codeTwice"],
  [/^must be the key of one prize|^is a prize that is not a code/, "noCodePrize"],
  [/^must be given to grant again/, "sheetImported"],
];

export function causeOf(message: string): string {
  for (const [pattern, name] of knownCauses) {
    const [matched, value = "", first = "", second = ""] = pattern.exec(message) ?? [];
    if (matched) return t(`cause.${name}`, { value, first, second });
  }
  return message.startsWith("is ") ? `It ${message}.` : message;
}
