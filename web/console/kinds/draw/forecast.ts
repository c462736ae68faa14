import { million } from "../../../../src/kinds/draw/rules/proof.ts";

interface Stocked {
  readonly key: string;
  readonly price: number;
  readonly oddsPpm: number;
  readonly available: number;
  readonly daily: { readonly perDay: number; readonly carryOver: boolean } | null;
  /** What a daily release has in the pool on the first day. Without it, a day's worth. */
  readonly inPool?: number;
}

interface Traffic {
  readonly drawsPerDay: number;
  readonly days: number;
}

export interface Outlook {
  /** An average, so not a whole number. */
  won: number;
  cost: number;
  /** Counts from 1. It is 0 if none is left already, and null if some outlast the forecast. */
  runsOutOnDay: number | null;
  /** The days on which the daily release is all won while there is still stock. */
  shortDays: number;
}

// Fractions of a prize do not add up exactly.
const dust = 1e-6;

/** What the odds give on average, if nobody is at the cap on wins and every prize is claimed. */
export function forecast<Prize extends Stocked>(
  prizes: readonly Prize[],
  consolation: string | null,
  { drawsPerDay, days }: Traffic,
): (Prize & Outlook)[] {
  const runs = prizes.map((prize) => ({
    prize,
    released: prize.daily ? (prize.inPool ?? prize.daily.perDay) : Infinity,
    outlook: startOf(prize),
  }));
  // The consolation prize goes last each day, once it is known what the others could not give.
  const inTurn = [
    ...runs.filter(({ prize }) => prize.key !== consolation),
    ...runs.filter(({ prize }) => prize.key === consolation),
  ];

  for (let day = 1; day <= days; day++) {
    let unmet = 0;
    for (const run of inTurn) {
      const { prize, outlook } = run;
      const wanted =
        (drawsPerDay * prize.oddsPpm) / million + (prize.key === consolation ? unmet : 0);
      const left = prize.available - outlook.won;
      const won = Math.min(wanted, run.released, left);
      unmet += wanted - won;
      outlook.won += won;
      if (left - won < dust) outlook.runsOutOnDay ??= day;
      else if (wanted - won > dust) outlook.shortDays++;
      if (prize.daily)
        run.released = prize.daily.perDay + (prize.daily.carryOver ? run.released - won : 0);
    }
  }
  return runs.map(({ prize, outlook }) => ({
    ...prize,
    ...outlook,
    cost: Math.round(outlook.won * prize.price),
  }));
}

function startOf({ available }: Stocked): Outlook {
  return { won: 0, cost: 0, runsOutOnDay: available === 0 ? 0 : null, shortDays: 0 };
}
