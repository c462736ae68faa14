import type { Campaign } from "../../core/campaign.ts";
import type { KindTypes } from "../../core/kind-types.ts";
import type { Language } from "../../core/language.ts";
import type { Order } from "../../core/order.ts";
import type { Branding } from "./branding.ts";
import type { Passes } from "./passes.ts";
import type { Printer } from "./printer.ts";
import { receiptOf } from "./receipt.ts";

/** Someone's part in an order, which need not be their own. */
export interface Reader<Types extends KindTypes = KindTypes> {
  readonly campaign: Campaign<Types>;
  readonly order: Order<Types>;
  readonly userId: string;
  readonly language: Language;
}

export interface Printing {
  readonly printer: Printer;
  readonly branding: Branding;
}

/** Their passes, and the receipt if they paid. Nothing if there is neither. */
export async function printOrder(
  { printer, branding }: Printing,
  { campaign, order, userId, language }: Reader,
  passes: Passes,
): Promise<Buffer | undefined> {
  const brand = await branding.get();
  const receipt = userId === order.userId ? receiptOf(order, campaign, brand, language) : undefined;
  if (passes.each.length === 0 && !receipt) return undefined;
  return Buffer.from(await printer.pdf({ brand, language, passes, receipt }));
}
