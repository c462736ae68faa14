import { releasedBy } from "../core/rounds.ts";
import type { Publication, PublishingCheck } from "../http/publishing/warnings.ts";
import { covers, isKnownCode, lotOf } from "./rules/promo-codes.ts";
import type { SellingTypes } from "./rules/types.ts";
import { isPresale } from "./rules/use-code.ts";
import { allPromoCodes } from "./tables/promo-codes.ts";

/** The console asks every few seconds, so among more codes than these one is taken to unlock. */
const maxCodesRead = 10_000;

const releaseWarnings: PublishingCheck = {
  codes: ["never_released", "over_released"],
  find: ({ campaign: { rounds }, items }) =>
    (rounds.length > 0 ? items : []).flatMap(({ key: item, total }) => {
      const [name, units] = [JSON.stringify(item), releasedBy(rounds, item, Infinity)];
      if (units === 0)
        return { code: "never_released", detail: `No round releases ${name}.`, item };
      const detail = `Rounds release ${units} of ${name}, which has ${total}.`;
      return units > total ? { code: "over_released", detail, item } : [];
    }),
};

/** A code that has been used up has done its work, and so it counts. */
async function findLockedKeys({ campaign, items, session, now }: Publication): Promise<string[]> {
  let keys = items.filter(({ hidden }) => hidden || isPresale(campaign, now)).map(({ key }) => key);
  if (keys.length === 0) return [];
  let codesRead = 0;
  for await (const page of allPromoCodes(session, campaign.id)) {
    for (const code of page) {
      const hasEnded = now >= (code.endsAt ?? Infinity) || lotOf(campaign, code)?.isEnded;
      if (code.unlocks && isKnownCode(campaign, code) && !hasEnded)
        keys = keys.filter((key) => !covers(code, key));
    }
    codesRead += page.length;
    if (keys.length === 0 || codesRead > maxCodesRead) return [];
  }
  return keys;
}

const lockedItems: PublishingCheck = {
  codes: ["never_unlocked"],
  find: async (publication) =>
    (await findLockedKeys(publication)).map((key) => ({
      code: "never_unlocked",
      detail: `${JSON.stringify(key)} needs a code, and none unlocks it.`,
      item: key,
    })),
};

/** A copy inherits the original's time, and none of its people. */
const emptyRegistration: PublishingCheck = {
  codes: ["nobody_registered"],
  find({ campaign: { registration, details }, now }) {
    const { reminders }: SellingTypes["details"] = details;
    return registration && now >= registration.closesAt && !reminders?.people
      ? [{ code: "nobody_registered", detail: "Registration has closed, and nobody registered." }]
      : [];
  },
};

export const sellingWarnings = [releaseWarnings, lockedItems, emptyRegistration];
