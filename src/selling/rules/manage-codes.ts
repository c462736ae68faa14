import { setDetails } from "../../core/change.ts";
import { exceeds } from "../../core/limits.ts";
import {
  type FieldError,
  type Refusal,
  refuse,
  refuseField,
  refuseFields,
} from "../../core/refusal.ts";
import type { Decision, Rule } from "../../core/rule.ts";
import {
  type CodeLot,
  type CodeTerms,
  findCode,
  lotOf,
  type NewPromoCode,
  type PromoCode,
} from "./promo-codes.ts";
import type { SellingState, SellingTypes } from "./types.ts";

const maxLots = 100;

interface NewCodes {
  readonly codes: readonly NewPromoCode[];
}

/** What is wrong with a code's terms, if anything. */
export function faultOfCode(
  { amountOff, ppmOff, unlocks, startsAt, endsAt, items }: CodeTerms,
  isItem: (key: string) => boolean,
): FieldError | undefined {
  if (amountOff && ppmOff) return { field: "ppmOff", message: "cannot be given with amountOff" };
  if (!amountOff && !ppmOff && !unlocks)
    return { field: "unlocks", message: "must be true for a code that takes nothing off" };
  if (startsAt !== null && endsAt !== null && endsAt <= startsAt)
    return { field: "endsAt", message: "must be later than startsAt" };
  const unknown = items?.find((key) => !isItem(key));
  return unknown === undefined
    ? undefined
    : { field: "items", message: `names no item here: ${JSON.stringify(unknown)}` };
}

function needCodes(state: SellingState, { codes }: NewCodes): void {
  for (const { code, items } of codes) {
    state.tables.promoCodes.want(code);
    for (const key of items ?? []) state.items.want(key);
  }
}

function storeCodes(state: SellingState, { codes }: NewCodes, lot: number): Decision<null> {
  const seen = new Set<string>();
  const errors = codes.flatMap((each, index) => {
    const isTaken = seen.size === seen.add(each.code).size || findCode(state, each.code);
    const fault = isTaken
      ? { field: "code", message: "is already a code of this campaign" }
      : faultOfCode(each, (key) => state.items.find(key) !== undefined);
    return fault ? { ...fault, field: `codes[${index}].${fault.field}` } : [];
  });
  if (errors.length > 0) return refuseFields(errors);
  const { campaign } = state;
  // Typing one of the pending lot's codes takes it out of that lot, which is then not whole.
  const breaksLot =
    lot === 0 &&
    codes.some(
      ({ code }) => state.tables.promoCodes.find(code)?.lot === (campaign.details.pendingLot ?? 0),
    );
  const first = campaign.version + 1;
  const changes = codes.map((each, index) =>
    state.tables.promoCodes.save({
      ...each,
      lot,
      position: lot === 0 ? first + index : 0,
      uses: 0,
    }),
  );
  if (breaksLot) changes.push(setDetails(campaign, { pendingLot: null }));
  return { changes, result: null };
}

/** All or none. */
export const addPromoCodes: Rule<NewCodes, null, SellingTypes> = {
  need: needCodes,
  decide: (state, input) => storeCodes(state, input, 0),
};

type CodeEdit = Pick<PromoCode, "code"> &
  Partial<Pick<PromoCode, "maxUses" | "startsAt" | "endsAt">>;

export const editPromoCode: Rule<CodeEdit, PromoCode, SellingTypes> = {
  need(state, { code }): void {
    state.tables.promoCodes.want(code);
  },
  decide(state, edit) {
    const before = findCode(state, edit.code);
    if (!before) return refuse("not_found", "There is no such code.");
    const after = { ...before, ...edit };
    if (exceeds(after.uses, after.maxUses))
      return refuseField("maxUses", `must not be below the ${after.uses} uses so far`);
    const fault = faultOfCode(after, () => true);
    return fault
      ? refuseFields([fault])
      : { changes: [state.tables.promoCodes.save(after)], result: after };
  },
};

/**
 * A lot is stored over many commits, and one more makes all of it count. Beginning another gives it up.
 * It answers the new lot's id, or the finished lot that has this key.
 */
export const beginLot: Rule<Pick<CodeLot, "key">, number | CodeLot, SellingTypes> = {
  need(): void {},
  decide({ campaign }, { key }) {
    const earlier = key && campaign.details.codeLots?.find((lot) => lot.key?.id === key.id);
    if (earlier)
      return earlier.key?.digest === key.digest
        ? { changes: [], result: earlier }
        : refuse("key_reused");
    if ((campaign.details.codeLots?.length ?? 0) >= maxLots)
      return refuse("limit_reached", `A campaign takes ${maxLots} lots of codes.`);
    const pendingLot = campaign.version + 1;
    return { changes: [setDetails(campaign, { pendingLot })], result: pendingLot };
  },
};

function refuseGivenUp({ campaign }: SellingState, lot: number): Refusal | undefined {
  return campaign.details.pendingLot === lot
    ? undefined
    : refuse(
        "wrong_state",
        "Other codes were added meanwhile, and none of these were. Send them again.",
      );
}

export const addToLot: Rule<NewCodes & { readonly lot: number }, null, SellingTypes> = {
  need: needCodes,
  decide: (state, input) => refuseGivenUp(state, input.lot) ?? storeCodes(state, input, input.lot),
};

export const finishLot: Rule<
  Pick<CodeLot, "id" | "name" | "count" | "key">,
  CodeLot,
  SellingTypes
> = {
  need(): void {},
  decide(state, given) {
    const { campaign, now } = state;
    const lot = { ...given, createdAt: now, isEnded: false };
    const codeLots = [...(campaign.details.codeLots ?? []), lot];
    return (
      refuseGivenUp(state, given.id) ?? {
        changes: [setDetails(campaign, { codeLots, pendingLot: null })],
        result: lot,
      }
    );
  },
};

export const endLot: Rule<Pick<CodeLot, "id" | "isEnded">, CodeLot, SellingTypes> = {
  need(): void {},
  decide({ campaign }, { id, isEnded }) {
    const before = lotOf(campaign, { lot: id });
    if (!before) return refuse("not_found", "There is no such lot of codes.");
    const after = { ...before, isEnded };
    const codeLots = campaign.details.codeLots?.map((lot) => (lot === before ? after : lot));
    return { changes: [setDetails(campaign, { codeLots })], result: after };
  },
};
