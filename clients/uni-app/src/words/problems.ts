import type { Problem } from "rushgate/client";
import { duration } from "./format.ts";
import { words } from "./language.ts";

/** A refusal in the worker's language. `now` is the server's time. */
export function explain({ code, why, until, item }: Problem, now: number): string {
  const { problems, headStart, coolDown, presale, alreadyYours, failed } = words.value;
  const wait = until && duration(Date.parse(until) - now);
  if (wait && code === "not_eligible" && !why) return presale(wait);
  if (wait) return why === "cool_down" ? coolDown(wait) : headStart(wait);
  if (code === "limit_reached" && item) return alreadyYours;
  return (problems as Record<string, string>)[why ?? code] ?? failed;
}
