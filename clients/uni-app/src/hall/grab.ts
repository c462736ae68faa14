import type { Item, Problem } from "rushgate/client";
import { client, userId } from "../session/client.ts";
import { openSignIn } from "../ui/navigation.ts";
import { keepOrder } from "../work/my-orders.ts";

/** Answers the order's number, or the refusal, or nothing if the worker must first sign in. */
export async function grab(
  boardId: string,
  task: Item,
): Promise<{ no?: string; problem?: Problem }> {
  if (userId.value === null) {
    openSignIn();
    return {};
  }
  const result = await client.grabTask(boardId, task);
  if (!result.ok) return { problem: result.problem };
  keepOrder(result.data);
  return { no: result.data.no };
}
