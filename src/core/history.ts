/**
 * Tells apart two runs of commits that share version numbers, as after a failover to a replica that
 * lagged. It lists the latest writers, newest first, each with the version of its last commit. A writer
 * keeps its stamp only while its own last commit is still there, so a stamp and a version never repeat.
 */
export type History = readonly Commit[];

export type Commit = readonly [stamp: string, version: number];

/** A cache that was filled under an older writer than these is reloaded. */
const writersKept = 16;

/** Whether all that had been committed at `earlier` is part of `history`. */
export function continues(history: History, [earlier]: History): boolean {
  return (
    !earlier || history.some(([stamp, version]) => stamp === earlier[0] && version >= earlier[1])
  );
}

/** `ownLast` is the writer's last commit, or its last attempt at one. */
export function withCommit(
  history: History,
  version: number,
  newStamp: () => string,
  ownLast?: Commit,
): History {
  const stamp = ownLast && continues(history, [ownLast]) ? ownLast[0] : newStamp();
  const others = history.filter(([other]) => other !== stamp).slice(0, writersKept - 1);
  return [[stamp, version], ...others];
}
