import type { InputOf } from "../../core/rule.ts";
import type { fulfilOrders } from "../../core/rules/fulfil-orders.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import type { Columns, Row } from "../sheet.ts";
import { importer, rowErrorsOf } from "./importer.ts";

const columns = {
  no: {
    type: "identifier",
    headers: ["订单号", "订单编号", "订单", "order", "order no", "order number"],
    isRequired: true,
    max: 64,
    example: "20270101000000000000000000000AB",
  },
  trackingNumber: {
    type: "identifier",
    headers: ["快递单号", "物流单号", "运单号", "快递号", "tracking", "tracking no", "waybill"],
    isRequired: true,
    max: 128,
    example: "SF1234567890123",
  },
  carrier: {
    type: "text",
    headers: [
      "快递公司",
      "物流公司",
      "承运商",
      "快递名称",
      "courier",
      "shipping carrier",
      "tracking company",
    ],
    max: 100,
    example: "",
  },
} as const satisfies Columns;

function toInput(rows: readonly Row<typeof columns>[]): InputOf<typeof fulfilOrders> {
  return {
    parcels: rows.map(({ no, trackingNumber, carrier }) => ({
      no: no.toUpperCase(),
      trackingNumber,
      carrier,
    })),
  };
}

export const trackingImporter = importer({
  needs: "orders:write",
  // The import is all or nothing, so it is one commit, and the campaign waits for it.
  maxRows: 10_000,
  columns,
  check: async (rows, { services: { engine }, campaign }) =>
    rowErrorsOf(await engine.dryRun(campaign.id, sharedCommands.fulfilOrders, toInput(rows)), rows),
  apply: (rows, { services: { engine }, campaign, operatorAction }) =>
    engine.settle(campaign.id, sharedCommands.fulfilOrders, toInput(rows), operatorAction),
});
