import { maxPrice, maxStock } from "../core/item.ts";
import { million } from "../core/pricing/arithmetic.ts";
import { isPromoCode, plainCode } from "../core/promo-code.ts";
import type { FieldError } from "../core/refusal.ts";
import { yieldToEventLoop } from "../runtime/yield-to-event-loop.ts";
import { lastInstant } from "../schemas/fields.ts";
import { importer } from "../sheets/imports/importer.ts";
import type { Columns, Row } from "../sheets/sheet.ts";
import { readYesOrNo } from "../sheets/values/yes-or-no.ts";
import { listItems } from "../store/items.ts";
import { faultOfCode } from "./rules/manage-codes.ts";
import { isKnownCode, type NewPromoCode } from "./rules/promo-codes.ts";
import { maxCodesInLot, type NewLot, storeLot } from "./store-lot.ts";
import { findPromoCodes } from "./tables/promo-codes.ts";

const columns = {
  code: {
    type: "identifier",
    headers: ["优惠码", "兑换码", "券码", "邀请码", "codes", "promo code", "voucher", "coupon"],
    isRequired: true,
    max: 200,
    example: "SPRING-7KQ4M2",
  },
  maxUses: {
    type: "integer",
    headers: ["可用次数", "次数", "uses"],
    min: 1,
    max: maxStock,
    example: "1",
  },
  amountOff: {
    type: "money",
    headers: ["立减金额", "优惠金额", "面额"],
    min: 1,
    max: maxPrice,
    example: "20",
  },
  percentOff: {
    type: "decimal",
    headers: ["减免百分比", "percent"],
    min: 0.0001,
    max: 100,
    example: "",
  },
  unlocks: { type: "text", headers: ["解锁", "unlock"], max: 10, example: "" },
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
    max: 2000,
    example: "",
  },
} as const satisfies Columns;

type CodeRow = Row<typeof columns>;

const codesPerQuery = 1000;

/** A code is for one use, unless its row says more. One that takes nothing off unlocks. */
function termsOf(row: CodeRow): Omit<NewPromoCode, "code"> {
  const { maxUses = 1, amountOff = null, percentOff, startsAt = null, endsAt = null } = row;
  const ppmOff = percentOff === undefined ? null : Math.round((percentOff * million) / 100);
  const unlocks = readYesOrNo(row.unlocks ?? "") ?? (amountOff === null && ppmOff === null);
  const items =
    row.items
      ?.split(/[;；]/)
      .map((key) => key.trim())
      .filter(Boolean) ?? null;
  return { maxUses, amountOff, ppmOff, unlocks, startsAt, endsAt, items };
}

function faultOfRow(
  row: CodeRow,
  code: string,
  isItem: (key: string) => boolean,
): FieldError | undefined {
  if (!isPromoCode(code))
    return { field: "code", message: "must have 1 to 64 characters besides spaces" };
  if (row.unlocks !== undefined && readYesOrNo(row.unlocks) === undefined)
    return { field: "unlocks", message: "must be yes or no" };
  const fault = faultOfCode(termsOf(row), isItem);
  return fault?.field === "ppmOff" ? { ...fault, field: "percentOff" } : fault;
}

export const promoCodeImporter = importer({
  needs: "campaigns:write",
  maxRows: maxCodesInLot,
  columns,

  async check(rows, { services: { engine }, campaign }) {
    const items = await engine.store.read((session) => listItems(session, campaign.id));
    const keys = new Set(items.map(({ key }) => key));
    const lines = new Map<string, number>();
    const errors: FieldError[] = [];
    for (let start = 0; start < rows.length; start += codesPerQuery) {
      const codes: string[] = [];
      for (const row of rows.slice(start, start + codesPerQuery)) {
        const code = plainCode(row.code);
        const fault = lines.has(code)
          ? { field: "code", message: `is also in row ${lines.get(code)}` }
          : faultOfRow(row, code, (key) => keys.has(key));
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
      termsOf: (code) => termsOf(byCode.get(code) as CodeRow),
      onSaved,
    };
    return storeLot(engine, campaign.id, lot, operatorAction);
  },
});
