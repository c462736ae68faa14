import { setTimeout as sleep } from "node:timers/promises";
import type { Engine } from "../engine/engine.ts";
import { isSuccess, type Outcome } from "../engine/outcome.ts";
import type { OperatorAction } from "../store/operator-log.ts";
import { sellingCommands } from "./rules/commands.ts";
import type { CodeLot, NewPromoCode } from "./rules/promo-codes.ts";

export const maxCodesInLot = 1_000_000;
/** Under load each commit waits its turn, so much smaller ones make a large lot take minutes. */
const codesPerCommit = 2000;

export interface NewLot {
  readonly name: string;
  /** Sorted, they fill the index a page at a time. */
  readonly codes: readonly string[];
  termsOf(code: string): Omit<NewPromoCode, "code">;
  onSaved?(count: number, of: number): void;
}

/** All of the codes count once this succeeds, and none before. A sale has the writer most of the time meanwhile. */
export async function storeLot(
  engine: Engine,
  campaignId: string,
  { name, codes, termsOf, onSaved }: NewLot,
  { key, ...operatorAction }: OperatorAction,
): Promise<Outcome<CodeLot>> {
  const begun = await engine.settle(campaignId, sellingCommands.beginLot, { key });
  if (!isSuccess(begun)) return begun;
  const lot = begun.result;
  if (typeof lot !== "number") return { result: lot };
  for (let start = 0; start < codes.length; start += codesPerCommit) {
    const some = codes
      .slice(start, start + codesPerCommit)
      .map((code) => ({ ...termsOf(code), code }));
    const startedAt = performance.now();
    const added = await engine.settle(campaignId, sellingCommands.addToLot, { lot, codes: some });
    if (!isSuccess(added)) return added;
    onSaved?.(start + some.length, codes.length);
    await sleep(performance.now() - startedAt);
  }
  return engine.manage(
    campaignId,
    sellingCommands.finishLot,
    { id: lot, name, count: codes.length, key },
    operatorAction,
  );
}
