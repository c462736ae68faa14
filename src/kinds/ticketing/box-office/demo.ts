import { walkInIdPrefix } from "../../../core/built-in-ids.ts";
import type { Engine } from "../../../engine/engine.ts";
import { resultOf } from "../../../http/answer.ts";
import { boxOfficeCommands } from "../rules/box-office/commands.ts";
import { methods } from "../rules/box-office/sale.ts";

/** Sells two places by each method, so that there is a shift to look at. */
export async function seedShift(engine: Engine, campaignId: string, item: string): Promise<void> {
  const cashierId = "command_line:demo";
  for (const method of methods) {
    const request = { key: method, digest: "demo" };
    const lines = [{ item, quantity: 2 }];
    const { no, amount } = resultOf(
      await engine.manage(campaignId, boxOfficeCommands.holdSale, {
        ...request,
        userId: cashierId,
        cashierName: "Window 1 一号窗口",
        order: { ...request, userId: walkInIdPrefix + method, lines, address: null, note: null },
      }),
    );
    const payment = { no, amount, method, cashierId };
    resultOf(await engine.manage(campaignId, boxOfficeCommands.paySale, payment));
  }
}
