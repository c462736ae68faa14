export interface Row<Task> {
  readonly task: Task;
  /** It has left the hall, and only keeps its place. */
  readonly isGone: boolean;
}

/**
 * Brings rows up to date without moving any: what has left is marked, and only tasks that belong
 * after the last row are added.
 */
export function inPlace<Task extends { readonly key: string }>(
  rows: readonly Row<Task>[],
  tasks: readonly Task[],
  hasMore = false,
): Row<Task>[] {
  const open = new Map(tasks.map((task) => [task.key, task]));
  const shown = new Set(rows.map(({ task }) => task.key));
  const last = tasks.map(({ key }) => shown.has(key)).lastIndexOf(true);
  // New tasks push old ones off the end of the page, which does not mean that those have left.
  const isCut = hasMore && last === tasks.length - 1 && tasks.some(({ key }) => !shown.has(key));
  const cutAfter = isCut
    ? rows.map(({ task }) => open.has(task.key)).lastIndexOf(true)
    : rows.length;
  return [
    ...rows.map((row, index) =>
      index > cutAfter
        ? row
        : { task: open.get(row.task.key) ?? row.task, isGone: !open.has(row.task.key) },
    ),
    ...tasks.slice(last + 1).map((task) => ({ task, isGone: false })),
  ];
}
