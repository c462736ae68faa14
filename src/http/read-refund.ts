import type { Static } from "typebox";
import type { Order } from "../core/order.ts";
import type { Line } from "../core/stock.ts";
import { foreignFields, requireNone } from "../schemas/foreign-fields.ts";
import { type LineIn, toLines } from "../schemas/lines.ts";
import { found } from "./answer.ts";
import type { Services } from "./services.ts";

/** Reads the request to refund an order, and refuses the fields of other kinds. */
export async function readRefund<Body extends { readonly lines?: Static<typeof LineIn>[] }>(
  { engine, kinds }: Services,
  { campaignId, no }: Order,
  { lines, ...rest }: Body,
): Promise<Omit<Body, "lines"> & { no: string; lines: Line[] | undefined }> {
  const campaign = found(await engine.catalogue.campaign(campaignId), "campaign");
  requireNone(foreignFields(kinds, kinds.of(campaign), "newRefund", rest));
  return { ...rest, no, lines: lines && toLines(lines) };
}
