import type { Campaign } from "../../core/campaign.ts";
import type { Language } from "../../core/language.ts";
import { formatMoney } from "../../core/money.ts";
import { type Order, refundedAmount, refundedUnits, subtotalOf } from "../../core/order.ts";
import type { Charge } from "../../core/pricing/price.ts";
import { fullTime } from "../messages/local-time.ts";
import type { Brand } from "./branding.ts";
import type { Fact } from "./passes.ts";

export type ReceiptLine = readonly [what: string, quantity: string, each: string, amount: string];

export interface Receipt {
  readonly title: string;
  readonly seller: readonly [name: string, details: string];
  readonly facts: readonly Fact[];
  readonly columns: ReceiptLine;
  readonly lines: readonly ReceiptLine[];
  readonly sums: readonly (readonly [...Fact, isTotal?: true])[];
}

const en = {
  title: "Receipt",
  order: "Order",
  paidAt: "Paid",
  buyer: "Buyer",
  subject: "For",
  columns: ["Item", "Quantity", "Price", "Amount"] as ReceiptLine,
  subtotal: "Subtotal",
  shipping: "Shipping",
  total: "Total paid",
  refunded: "Refunded",
  balance: "Total after refunds",
  taxNumber: (number: string) => `Tax number: ${number}`,
  discount: (name: string) => `Discount (${name})`,
  included: (name: string) => `Includes ${name}`,
  unitsRefunded: (count: number) => `${count} refunded`,
};

const wording: Record<Language, typeof en> = {
  en,
  "zh-CN": {
    title: "收据",
    order: "订单号",
    paidAt: "付款时间",
    buyer: "购买人",
    subject: "活动",
    columns: ["项目", "数量", "单价", "金额"],
    subtotal: "小计",
    shipping: "运费",
    total: "实付",
    refunded: "已退款",
    balance: "退款后实付",
    taxNumber: (number) => `税号：${number}`,
    discount: (name) => `优惠（${name}）`,
    included: (name) => `其中含${name}`,
    unitsRefunded: (count) => `已退 ${count}`,
  },
};

/** Nothing for an order that was never paid for, or had no price. */
export function receiptOf(
  order: Order,
  { title, timeZone }: Campaign,
  { name: shopName, contact, seller }: Brand,
  language: Language,
): Receipt | undefined {
  const [subtotal, refunded] = [subtotalOf(order), refundedAmount(order)];
  const paidAt = paidAtOf(order);
  if (paidAt === undefined || (subtotal === 0 && order.amount === 0)) return undefined;
  const words = wording[language];
  const money = (amount: number): string => formatMoney(amount, order.currency, language);
  const { charges = [] } = order;
  const sumOf = ({ type, amount, included, ...charge }: Charge): Fact => {
    const name = withRates(charge);
    if (included) return [words.included(name), money(amount)];
    if (type === "discount") return [words.discount(name), money(amount)];
    return [type === "shipping" ? words.shipping : name, money(amount)];
  };
  const taxNumber = seller.taxNumber && words.taxNumber(seller.taxNumber);
  const buyer = order.details?.buyerName;
  return {
    title: words.title,
    seller: [
      seller.name || shopName,
      [seller.address, taxNumber, seller.contact || contact].join("\n"),
    ],
    facts: [
      [words.order, order.no],
      [words.paidAt, fullTime(paidAt, timeZone, language)],
      [words.subject, title],
      ...(buyer ? [[words.buyer, buyer] as const] : []),
    ],
    columns: words.columns,
    lines: order.lines.map((line) => {
      const { name, priceTypeName, quantity, unitPrice } = line;
      const gone = refundedUnits(order, line);
      const what = [name, priceTypeName, gone > 0 && words.unitsRefunded(gone)].filter(Boolean);
      return [what.join(" · "), `${quantity}`, money(unitPrice), money(quantity * unitPrice)];
    }),
    sums: [
      [words.subtotal, money(subtotal)],
      ...charges.filter(({ included }) => !included).map(sumOf),
      [words.total, money(order.amount), true],
      ...charges.filter(({ included }) => included).map(sumOf),
      ...(refunded > 0
        ? ([
            [words.refunded, money(-refunded)],
            [words.balance, money(order.amount - refunded), true],
          ] as const)
        : []),
    ],
  };
}

function withRates({ name, ratesPpm = [] }: Pick<Charge, "name" | "ratesPpm">): string {
  const rates = ratesPpm.map((ppm) => `${ppm / 10_000}%`).join(", ");
  // A shop may have put the rate in the name.
  return rates === "" || name.includes("%") ? name : `${name} ${rates}`;
}

function paidAtOf({ history, status, createdAt }: Order): number | undefined {
  const confirmed = history.find((event) => event.status === "confirmed");
  // An order that was never held has no such event.
  const wasHeld = ["held", "cancelled", "expired"].includes(status);
  return confirmed?.at ?? (wasHeld ? undefined : createdAt);
}
