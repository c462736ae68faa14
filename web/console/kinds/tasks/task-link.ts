import type { RouteLocationRaw } from "vue-router";

export function taskLink(boardId: string, key: string | undefined): RouteLocationRaw {
  return { name: "campaign-tasks", params: { id: boardId }, query: { task: key } };
}
