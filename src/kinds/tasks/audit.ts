import { crc32 } from "node:zlib";
import { addToStock, noStock } from "../../core/stock.ts";
import type { AuditContext, KindAudit } from "../../engine/audit/kind-audit.ts";
import { countersUnder } from "../../store/counters.ts";
import { allReservations } from "../../store/reservations.ts";
import { isStale } from "./rules/stale-work.ts";
import { endOf, hallTags, isInHall, taskOf } from "./rules/task.ts";
import { reviewPrefix, stalePrefix, taskKeyOf, unfinishedStatuses, workOf } from "./rules/work.ts";
import { allDealings, workers } from "./rules/worker.ts";
import { allOfHall } from "./tables/hall.ts";

/** Checks a board's derived data (holders, workers' loads, the hall, the review queue) against a recount. */
export async function auditTasks(context: AuditContext): Promise<KindAudit> {
  const { session, campaign, report, reportOther, scratch } = context;
  const unfinished = scratch.map<string>();
  const loads = scratch.map<number>();
  const inHistory = scratch.map<string>();
  for await (const page of countersUnder(session, campaign.id, allDealings.prefix)) {
    for (const counter of page)
      for (const no of allDealings.valueOf(counter).orders) inHistory.set(no, counter.name);
  }
  const inReview = scratch.map<true>();
  for await (const page of allReservations(session, campaign.id))
    for (const { name } of page) inReview.set(name, true);
  // A checksum of the hall's rows, less those that the tasks call for.
  let hall = 0;
  const countInHall = (tag: string, position: number, key: string, sign: 1 | -1): void => {
    hall = (hall + sign * crc32(JSON.stringify([tag, position, key]))) | 0;
  };
  for await (const page of allOfHall(session, campaign.id))
    for (const { tag, position, item_key } of page) countInHall(tag, position, item_key, 1);
  let [stock, openTasks] = [noStock, 0];

  return {
    order(order): void {
      const { no, status, userId, dueAt } = order;
      if (inReview.takeIf(reviewPrefix + no, true) !== (status === "submitted"))
        reportOther(`order ${no}: the review queue is wrong about it`);
      if (inReview.takeIf(stalePrefix + no, true) !== isStale(order))
        reportOther(`order ${no}: the list of stale work is wrong about it`);
      // Work with no deadline has a timer only for going stale.
      if (status === "confirmed" && dueAt !== (workOf(order)?.deadline ?? dueAt))
        reportOther(`order ${no}: its deadline is not being watched`);
      if (!inHistory.take(no)?.endsWith(`:${userId}`))
        reportOther(`order ${no}: it is missing from its task's history`);
      if (!unfinishedStatuses.includes(status)) return;
      unfinished.set(no, taskKeyOf(order));
      loads.set(userId, (loads.get(userId) ?? 0) + 1);
    },

    item(item): void {
      const task = taskOf(item);
      const about = `task ${JSON.stringify(item.key)}`;
      const needsTimer =
        task.phase === "scheduled" ||
        (task.phase === "open" && Number.isFinite(endOf(campaign, task)));
      if (needsTimer && item.dueAt === null)
        reportOther(`${about}: its next time is not being watched`);
      for (const no of task.holders)
        if (!unfinished.takeIf(no, item.key))
          report(`${about}: it names ${no} as a holder, which is not one`);
      for (const tag of hallTags(item)) countInHall(tag, item.position, item.key, -1);
      stock = addToStock(stock, item);
      openTasks += Number(isInHall(item));
    },

    async finish() {
      await unfinished.visit((_key, no) =>
        report(`order ${no}: its task does not name it as a holder`),
      );
      for await (const page of countersUnder(session, campaign.id, workers.prefix)) {
        for (const counter of page) {
          const userId = counter.name.slice(workers.prefix.length);
          loads.set(userId, (loads.get(userId) ?? 0) - workers.valueOf(counter).unfinished);
        }
      }
      await loads.visit((gap, userId) => {
        if (gap !== 0)
          reportOther(`worker ${JSON.stringify(userId)}: their count of unfinished tasks is wrong`);
      });
      if (hall !== 0) reportOther("the hall does not list exactly the open tasks", `hall ${hall}`);
      return { summary: { stock: { ...stock }, openTasks } };
    },
  };
}
