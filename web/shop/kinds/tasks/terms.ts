import type { Campaign, Item } from "rushgate/client";
import { dateTime } from "../../../shared/format.ts";
import { duration } from "../../messages/wording.ts";
import { say } from "./messages.ts";

export function modeOf({ rules }: Pick<Campaign, "rules">): NonNullable<typeof rules.mode> {
  return rules.mode ?? "first_come";
}

/** When someone of this level may first grab the task. */
export function turnOf({ rules }: Campaign, { task }: Item, level: number): number {
  if (!task || rules.mode !== "priority") return 0;
  const waits = (rules.headStart ?? []).map((step) => (level < step.minLevel ? step.seconds : 0));
  return Date.parse(task.appearsAt) + Math.max(0, ...waits) * 1000;
}

/** When the work will be due, for someone who has not accepted it yet. */
export function describeDue({ task }: Item, timeZone?: string): string[] {
  return [
    task?.deadline ? [say("work.due", { time: dateTime(task.deadline, timeZone) })] : [],
    task?.workSeconds ? [say("work.within", { duration: duration(task.workSeconds) })] : [],
  ].flat();
}

export function describeCoolDown(
  { rules: { coolDown } }: Campaign,
  key: "board.coolDownText" | "work.countsAsDrop",
): string | null {
  if (!coolDown) return null;
  const { drops, withinSeconds, seconds } = coolDown;
  return say(key, { n: drops, within: duration(withinSeconds), wait: duration(seconds) });
}
