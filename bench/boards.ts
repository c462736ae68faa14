import { post } from "./admin-post.ts";
import type { Turn } from "./turn.ts";

const tasksPerPost = 1000;

/** Each task has one of these, and the hall is asked for each in turn. */
export const hallTags = ["van", "bike", "night", "cold"];

/** A published board of tasks with one place each, whose keys are `task-1` and onwards. */
export async function openBoard(turn: Turn, tasks: number, isTagged: boolean): Promise<string> {
  const terms = {
    kind: "tasks",
    title: "Benchmark",
    currency: "CNY",
    timeZone: "Asia/Shanghai",
    holdSeconds: 86_400,
    rateLimits: { userPerSecond: 5, ipPerSecond: 10_000_000 },
    items: [],
  };
  const { id } = await post<{ id: string }>(turn, "", JSON.stringify(terms));
  await post(turn, `/${id}/publish`, "{}");
  for (let posted = 0; posted < tasks; posted += tasksPerPost) {
    const items = Array.from({ length: Math.min(tasksPerPost, tasks - posted) }, (_, index) => ({
      key: `task-${posted + index + 1}`,
      name: "Deliver a parcel",
      description: "Two kilometres, up to five kilograms.",
      privateDetails: "The third floor. Ring twice.",
      price: 1800,
      tags: isTagged ? [hallTags[index % hallTags.length]] : [],
    }));
    await post(turn, `/${id}/items`, JSON.stringify({ items }));
  }
  return id;
}
