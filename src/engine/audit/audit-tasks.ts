import type { Campaign } from "../../domain/campaign.ts";
import type { Item } from "../../domain/item.ts";
import { addToCounters, noStock } from "../../domain/stock.ts";
import { summaryOf } from "../../domain/tasks/board-summary.ts";
import { endOf, hallTags, isInHall, taskOf } from "../../domain/tasks/task.ts";
import { reviewPrefix, taskKeyOf, unfinishedStatuses, workOf } from "../../domain/tasks/work.ts";
import { type Dealings, type Worker, workerPrefix } from "../../domain/tasks/worker.ts";
import { allOfHall } from "../../store/hall.ts";
import { allReservations } from "../../store/reservations.ts";
import type { Session } from "../../store/session.ts";
import { standingsUnder } from "../../store/standings.ts";
import type { KindAudit, Report } from "./kind-audit.ts";

/** What a board keeps so as not to count (holders, workers' loads, the hall, the review queue) matches a count. */
export async function auditTasks(
  session: Session,
  campaign: Campaign,
  report: Report,
): Promise<KindAudit> {
  const unfinished = new Map<string, string>();
  const loads = new Map<string, number>();
  const inHistory = new Map<string, string>();
  for await (const page of standingsUnder(session, campaign.id, "task:")) {
    for (const { name, value } of page)
      for (const no of (value as Dealings).orders) inHistory.set(no, name);
  }
  const inReview = new Set<string>();
  for await (const page of allReservations(session, campaign.id))
    for (const { name } of page) inReview.add(name);

  return {
    order(order): void {
      const { no, status, userId, dueAt } = order;
      if (inReview.delete(reviewPrefix + no) !== (status === "submitted"))
        report(`order ${no}: the review queue is wrong about it`);
      if (status === "confirmed" && dueAt !== workOf(order)?.deadline)
        report(`order ${no}: its deadline is not being watched`);
      if (!inHistory.get(no)?.endsWith(`:${userId}`))
        report(`order ${no}: it is missing from its task's history`);
      if (!unfinishedStatuses.includes(status)) return;
      unfinished.set(no, taskKeyOf(order));
      loads.set(userId, (loads.get(userId) ?? 0) + 1);
    },

    async finish(items): Promise<void> {
      for (const item of items) {
        const { phase } = taskOf(item);
        const needsTimer =
          phase === "scheduled" ||
          (phase === "open" && Number.isFinite(endOf(campaign, taskOf(item))));
        if (needsTimer && item.dueAt === null)
          report(`task ${JSON.stringify(item.key)}: its next time is not being watched`);
        for (const no of taskOf(item).holders) {
          if (unfinished.get(no) === item.key) unfinished.delete(no);
          else
            report(
              `task ${JSON.stringify(item.key)}: it names ${no} as a holder, which is not one`,
            );
        }
      }
      for (const no of unfinished.keys())
        report(`order ${no}: its task does not name it as a holder`);
      for await (const page of standingsUnder(session, campaign.id, workerPrefix)) {
        for (const { name, value } of page) {
          const userId = name.slice(workerPrefix.length);
          loads.set(userId, (loads.get(userId) ?? 0) - (value as Worker).unfinished);
        }
      }
      for (const [userId, gap] of loads)
        if (gap !== 0)
          report(`worker ${JSON.stringify(userId)}: their count of unfinished tasks is wrong`);
      await checkHall(session, campaign, items, report);
    },
  };
}

async function checkHall(
  session: Session,
  campaign: Campaign,
  items: readonly Item[],
  report: Report,
): Promise<void> {
  const listed = items.filter((item) => hallTags(item).length > 0);
  const spell = (tag: string, position: number, key: string): string =>
    JSON.stringify([tag, position, key]);
  const unlisted = new Set(
    listed.flatMap((item) => hallTags(item).map((tag) => spell(tag, item.position, item.key))),
  );
  let strays = 0;
  for await (const page of allOfHall(session, campaign.id)) {
    strays += page.filter(
      ({ tag, position, item_key }) => !unlisted.delete(spell(tag, position, item_key)),
    ).length;
  }
  if (strays + unlisted.size > 0) report("the hall does not list exactly the open tasks");
  const { stock, openTasks } = summaryOf(campaign.details);
  if (
    openTasks !== items.filter(isInHall).length ||
    JSON.stringify(stock) !== JSON.stringify(items.reduce(addToCounters, noStock))
  ) {
    report("the board's totals do not match its tasks");
  }
}
