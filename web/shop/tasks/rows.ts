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
): Row<Task>[] {
  const open = new Map(tasks.map((task) => [task.key, task]));
  const shown = new Set(rows.map(({ task }) => task.key));
  const last = tasks.map(({ key }) => shown.has(key)).lastIndexOf(true);
  return [
    ...rows.map(({ task }) => ({ task: open.get(task.key) ?? task, isGone: !open.has(task.key) })),
    ...tasks.slice(last + 1).map((task) => ({ task, isGone: false })),
  ];
}
