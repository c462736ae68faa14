import { maxPrice, maxStock } from "../core/item.ts";
import { isPromoCode, plainCode } from "../core/promo-code.ts";
import type { FieldError } from "../core/refusal.ts";
import { yieldToEventLoop } from "../runtime/yield-to-event-loop.ts";
import { lastInstant } from "../schemas/fields.ts";
import { importer } from "../sheets/imports/importer.ts";
import type { Columns, Row } from "../sheets/sheet.ts";
import { ppmOf } from "../sheets/values/percent.ts";
import { listItems } from "../store/items.ts";
import { faultOfCode } from "./rules/manage-codes.ts";
import { isKnownCode, type NewPromoCode } from "./rules/promo-codes.ts";
import { maxCodesInLot, type NewLot, storeLot } from "./store-lot.ts";
import { findPromoCodes } from "./tables/promo-codes.ts";

const columns = {
  code: {
    type: "identifier",
    headers: [
      "优惠码",
      "兑换码",
      "券码",
      "邀请码",
      "codes",
      "promo code",
      "voucher",
      "coupon",
      "voucher code",
      "coupon code",
      "discount code",
      "预售码",
    ],
    isRequired: true,
    max: 200,
    example: "SPRING-7KQ4M2",
  },
  maxUses: {
    type: "integer",
    headers: ["可用次数", "次数", "usage limit", "use limit"],
    orText: /^(?:unlimited|no limit|不限|无限)$/i,
    min: 1,
    max: maxStock,
    example: "1",
  },
  amountOff: {
    type: "money",
    headers: ["立减金额", "优惠金额", "面额", "discount amount"],
    min: 1,
    max: maxPrice,
    example: "20",
  },
  percentOff: {
    type: "percent",
    headers: ["减免百分比", "percent", "percentage", "discount percent"],
    min: 0.0001,
    max: 100,
    example: "",
  },
  unlocks: { type: "yesOrNo", headers: ["解锁", "unlock"], max: 10, example: "" },
  startsAt: {
    type: "time",
    headers: ["开始时间", "生效时间", "starts", "from"],
    max: lastInstant,
    example: "",
  },
  endsAt: {
    type: "time",
    headers: ["结束时间", "失效时间", "ends", "until", "expires"],
    max: lastInstant,
    example: "",
  },
  items: {
    type: "identifier",
    headers: ["适用商品", "商品编号", "item", "item keys"],
    max: 8000,
    example: "",
  },
} as const satisfies Columns;

type CodeRow = Row<typeof columns>;

const codesPerQuery = 1000;

/** A code is for one use, unless its row says more. One that takes nothing off unlocks. */
function toCode(row: CodeRow, code: string): NewPromoCode {
  const { maxUses = 1, amountOff = null, percentOff, startsAt = null, endsAt = null } = row;
  const ppmOff = percentOff === undefined ? null : ppmOf(percentOff);
  const keys = row.items?.split(/[;；\n]/).map((key) => key.trim());
  return {
    code,
    maxUses: typeof maxUses === "number" ? maxUses : null,
    amountOff,
    ppmOff,
    unlocks: row.unlocks ? row.unlocks === "yes" : amountOff === null && ppmOff === null,
    startsAt,
    endsAt,
    items: keys?.filter(Boolean) ?? null,
  };
}

interface Offer {
  readonly isItem: (key: string) => boolean;
  readonly hasLocks: boolean;
}

function faultOfRow(row: CodeRow, code: string, offer: Offer): FieldError | undefined {
  if (!isPromoCode(code))
    return { field: "code", message: "must have 1 to 64 characters besides spaces" };
  const terms = toCode(row, code);
  // Its discount may be in a column that was not recognised.
  if (terms.unlocks && !row.unlocks && !offer.hasLocks) {
    const message =
      "would do nothing, since nothing here needs a code. Give its amountOff or percentOff, or put yes under unlocks";
    return { field: "code", message };
  }
  if (terms.items?.length === 0)
    return { field: "items", message: "must name an item, or be empty" };
  const fault = faultOfCode(terms, offer.isItem);
  return fault?.field === "ppmOff" ? { ...fault, field: "percentOff" } : fault;
}

export const promoCodeImporter = importer({
  needs: "campaigns:write",
  maxRows: maxCodesInLot,
  columns,

  async check(rows, { services: { engine }, campaign }) {
    const items = await engine.store.read((session) => listItems(session, campaign.id));
    const keys = new Set(items.map(({ key }) => key));
    const offer: Offer = {
      isItem: (key) => keys.has(key),
      hasLocks: campaign.requiresCode || items.some(({ hidden }) => hidden),
    };
    const lines = new Map<string, number>();
    const errors: FieldError[] = [];
    for (let start = 0; start < rows.length; start += codesPerQuery) {
      const codes: string[] = [];
      for (const row of rows.slice(start, start + codesPerQuery)) {
        const code = plainCode(row.code);
        const fault = lines.has(code)
          ? { field: "code", message: `is also in row ${lines.get(code)}` }
          : faultOfRow(row, code, offer);
        if (fault) errors.push({ ...fault, row: row.line });
        else codes.push(code);
        if (!lines.has(code)) lines.set(code, row.line);
      }
      const stored =
        codes.length === 0
          ? []
          : await engine.store.read((session) => findPromoCodes(session, campaign.id, codes));
      for (const { code } of stored.filter((each) => isKnownCode(campaign, each)))
        errors.push({
          row: lines.get(code),
          field: "code",
          message: "is already a code of this campaign",
        });
      await yieldToEventLoop();
    }
    return errors;
  },

  apply(rows, { services: { engine }, campaign, operatorAction, onSaved }) {
    const byCode = new Map(rows.map((row) => [plainCode(row.code), row]));
    const lot: NewLot = {
      name: "",
      codes: [...byCode.keys()].sort(),
      termsOf: (code) => toCode(byCode.get(code) as CodeRow, code),
      onSaved,
    };
    return storeLot(engine, campaign.id, lot, operatorAction);
  },
});
