import type { Instant } from "../core/campaign.ts";
import type { Refusal } from "../core/refusal.ts";
import { ByteCache } from "../runtime/byte-cache.ts";
import { secretDigestOf } from "../runtime/secret-text.ts";
import type { Session } from "./session.ts";
import type { Store } from "./store.ts";

export interface Allowance {
  /** What is being counted, such as one address's requests for codes. */
  readonly subject: string;
  readonly attempts: number;
  readonly perSeconds: number;
  /** In place of `rate_limited`. */
  readonly whenSpent?: (retryAfterSeconds: number) => Refusal;
  /** How many attempts this one counts as. */
  readonly cost?: number;
}

/** Counts sign-in attempts in the database, so that limits hold across nodes and restarts. */
export class Throttle {
  readonly #store: Store;
  /** Caches refusals, so that a client that keeps retrying causes no queries. */
  readonly #latelyRefused = new ByteCache<string, Refusal>(8, { ttl: 1000 });

  constructor(store: Store) {
    this.#store = store;
  }

  /** Uses one attempt of every allowance, or none of any. The first that is spent gives the refusal. */
  take(allowances: readonly Allowance[]): Promise<Refusal | undefined> {
    return this.takeFor(allowances, async () => undefined);
  }

  /** As `take`, and in the same commit does the work that the attempt is for. */
  async takeFor<Result>(
    allowances: readonly Allowance[],
    work: (session: Session, now: Instant) => Promise<Result>,
  ): Promise<Result | Refusal> {
    for (const allowance of allowances) {
      const refusal = this.#latelyRefused.get(refusalKeyOf(allowance));
      if (refusal) return refusal;
    }
    return this.#store.sideTransaction(async (session) => {
      const now = await session.now();
      const counted: Count[] = [];
      for (const allowance of allowances) {
        const count = await lockCount(session, allowance, now);
        const attempts = count.attempts + (allowance.cost ?? 1);
        if (attempts > allowance.attempts) return this.#refuse(allowance, count, now);
        counted.push({ ...count, attempts });
      }
      await session.together(...counted.map((count) => () => saveCount(session, count)));
      return work(session, now);
    });
  }

  /** For an attempt that should not count after all, such as a right password. */
  async restore(allowances: readonly Allowance[]): Promise<void> {
    if (allowances.length === 0) return;
    for (const allowance of allowances) this.#latelyRefused.delete(refusalKeyOf(allowance));
    await this.#store.sideTransaction(({ db }) =>
      db
        .updateTable("throttles")
        .set((column) => ({ attempts: column("attempts", "-", 1) }))
        .where("subject", "in", allowances.map(keyOf))
        .where("attempts", ">", 0)
        .execute(),
    );
  }

  /** When an allowance that is used up begins again. */
  async spentUntil(allowance: Allowance, now: Instant): Promise<Instant | undefined> {
    const count = await this.#store.sideRead(({ db }) =>
      db
        .selectFrom("throttles")
        .select("expires_at")
        .where("subject", "=", keyOf(allowance))
        .where("attempts", ">=", allowance.attempts)
        .where("expires_at", ">", now)
        .executeTakeFirst(),
    );
    return count?.expires_at;
  }

  #refuse(allowance: Allowance, count: Count, now: Instant): Refusal {
    const { whenSpent = tooMany } = allowance;
    const refusal = whenSpent(Math.ceil((count.expires_at - now) / 1000));
    this.#latelyRefused.set(refusalKeyOf(allowance), refusal);
    return refusal;
  }
}

function tooMany(retryAfterSeconds: number): Refusal {
  const detail = `Too many attempts. Try again in ${retryAfterSeconds} seconds.`;
  return { code: "rate_limited", detail, retryAfterSeconds };
}

interface Count {
  readonly subject: string;
  readonly attempts: number;
  readonly expires_at: number;
}

async function lockCount(session: Session, allowance: Allowance, now: number): Promise<Count> {
  const subject = keyOf(allowance);
  const fresh = { subject, attempts: 0, expires_at: now + allowance.perSeconds * 1000 };
  const { db, dialect } = session;
  const [, [stored]] = await session.together(
    () => session.insertUnlessPresent("throttles", "subject", fresh),
    () =>
      session.prepared("lock a count", [subject], (subject) =>
        db
          .selectFrom("throttles")
          .selectAll()
          .where("subject", "=", subject)
          .modifyEnd(dialect.forUpdate),
      ),
  );
  return stored && stored.attempts > 0 && stored.expires_at > now ? stored : fresh;
}

async function saveCount(session: Session, count: Count): Promise<void> {
  const given = [count.subject, count.attempts, count.expires_at] as const;
  await session.prepared("save a count", given, (subject, attempts, expires_at) =>
    session.db
      .updateTable("throttles")
      .set({ attempts, expires_at })
      .where("subject", "=", subject),
  );
}

function keyOf({ subject, perSeconds }: Allowance): string {
  return secretDigestOf(`${perSeconds} ${subject}`);
}

/** Allowances can share a count and stop at different heights, and one's refusal is not another's. */
function refusalKeyOf(allowance: Allowance): string {
  return `${keyOf(allowance)} ${allowance.attempts}`;
}
