import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { order, send } from "../calls.ts";
import { maxWorkSeconds } from "../crowd.ts";
import { warmUp } from "../measure.ts";
import { countOrders } from "../sale.ts";
import type { Scenario } from "../turn.ts";

/** Long enough to move the end of every hold before it comes. */
const noticeMs = 10_000;

/** All of the sale's stock is held, and every hold ends at the same moment. */
export const endHolds: Scenario = async (turn) => {
  const { store, saleId } = turn;
  const holds = await countOrders(store, [saleId]);
  await warmUp(turn, { calls: [order(saleId)], statuses: [410] });
  const endsAt = Date.now() + noticeMs;
  await store.transaction(({ db }) =>
    db.updateTable("orders").set({ hold_ends_at: endsAt, due_at: endsAt }).execute(),
  );
  execFileSync("sync");
  if (Date.now() > endsAt) throw new Error("The holds ended before the case was ready.");
  await sleep(endsAt - Date.now());

  async function secondsUntil(isSo: () => Promise<boolean>): Promise<number> {
    while (!(await isSo())) {
      if (Date.now() > endsAt + maxWorkSeconds * 1000) throw new Error("The holds did not end.");
      await sleep(10);
    }
    return (Date.now() - endsAt) / 1000;
  }

  const first = await secondsUntil(async () => {
    const { statusCode, body } = await send(turn, order(saleId));
    await body.dump();
    return statusCode === 201;
  });
  const all = await secondsUntil(async () => {
    const due = await store.read(({ db }) =>
      db.selectFrom("orders").select("no").where("due_at", "=", endsAt).limit(1).execute(),
    );
    return due.length === 0;
  });
  const expired = await countOrders(store, [saleId], "expired");
  if (expired !== holds) throw new Error(`${expired} of ${holds} holds expired.`);
  const more = { "Until a unit is sold again, s": first, "Until all are on sale, s": all };
  return { perSecond: holds / all, more };
};
