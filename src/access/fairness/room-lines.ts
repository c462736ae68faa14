import type { Campaign, Instant } from "../../core/campaign.ts";

const longestLeadMs = 300_000;

type Schedule = Pick<Campaign, "id" | "opensAt" | "rounds">;

/** Each opening has a line of its own, so that its early comers are shuffled afresh. */
export interface RoomLine {
  /** Names the line, and what its tokens are good for. */
  readonly id: string;
  /** From when people can join it. */
  readonly since: Instant;
  readonly opensAt: Instant | null;
}

/** The line that people join now. Where one round follows straight on another, it begins a little early. */
export function lineToJoin(campaign: Schedule, now: Instant): RoomLine {
  return lastOf(linesOf(campaign), ({ since }) => since <= now);
}

/** The line whose passes are good now. */
export function lineAdmitted(campaign: Schedule, now: Instant): RoomLine {
  return lastOf(linesOf(campaign), ({ opensAt }) => (opensAt ?? 0) <= now);
}

/** Or else the first. The shop runs this too, and older phones have no `findLast`. */
function lastOf(lines: RoomLine[], hasBegun: (line: RoomLine) => boolean): RoomLine {
  return lines.filter(hasBegun).pop() ?? (lines[0] as RoomLine);
}

function linesOf({ id, opensAt, rounds }: Schedule): RoomLine[] {
  if (rounds.length === 0) return [{ id, since: 0, opensAt }];
  return rounds.map(({ opensAt }, index) => {
    const before = rounds[index - 1];
    if (!before) return { id, since: 0, opensAt };
    const leadMs = Math.min(longestLeadMs, Math.floor((before.closesAt - before.opensAt) / 4));
    return { id: `${id}.${index}`, since: Math.min(before.closesAt, opensAt - leadMs), opensAt };
  });
}
