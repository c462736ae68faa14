import type { Logger } from "pino";
import type { Instant } from "../../core/campaign.ts";
import { type Routine, startRoutine } from "../../runtime/routine.ts";
import { inPages } from "../../store/page.ts";
import type { Store } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import { lockOperators } from "./operators.ts";

/** One of Rushgate's own tokens. */
export interface IssuedToken {
  readonly userId: string;
  readonly id: string;
  readonly expiresAt: Instant;
}

type Row = Tables["sign_outs"];

interface Ended {
  readonly tokens: readonly Omit<IssuedToken, "userId">[];
  /** Every token of theirs that expires by then has ended too. */
  readonly upTo: Instant;
}

/** Signing in and out can cost nothing, so what is kept for one person must be bounded. */
const tokensKept = 20;
/** For clocks that differ. */
const keptAfterExpiryMs = 86_400_000;

/** The tokens that were signed out. Each node has a copy, so that checking one costs no query. */
export class SignOuts {
  readonly #store: Store;
  /** In the order of their last sign-out. */
  readonly #byUser = new Map<
    string,
    Ended & { readonly version: number; readonly keptUntil: Instant }
  >();
  #version = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  has({ userId, id, expiresAt }: IssuedToken): boolean {
    const ended = this.#byUser.get(userId);
    if (!ended) return false;
    return expiresAt <= ended.upTo || ended.tokens.some((token) => token.id === id);
  }

  /** It holds on this node at once, and on the others when they next read the list. */
  async add({ userId, ...token }: IssuedToken): Promise<void> {
    const row = await this.#store.sideTransaction(async (session) => {
      const { db } = session;
      // Any one lock will do: versions then commit in order, and a node that has read one has missed none.
      await lockOperators(session);
      const latest = await db
        .selectFrom("sign_outs")
        .select(({ fn }) => fn.max("version").as("version"))
        .executeTakeFirst();
      const theirs = ["user_id", "=", userId] as const;
      const before = await db
        .selectFrom("sign_outs")
        .selectAll()
        .where(...theirs)
        .executeTakeFirst();
      const { tokens, upTo } = withToken(before ? toEnded(before) : { tokens: [], upTo: 0 }, token);
      const after = {
        user_id: userId,
        // A time, so that versions still rise after a sweep or a restore.
        version: Math.max(await session.now(), (latest?.version ?? 0) + 1),
        tokens: JSON.stringify(tokens),
        ended_up_to: upTo,
        expires_at: Math.max(before?.expires_at ?? 0, token.expiresAt + keptAfterExpiryMs),
      };
      await db
        .deleteFrom("sign_outs")
        .where(...theirs)
        .execute();
      await session.insert("sign_outs", [after]);
      return after;
    });
    this.#keep(row);
  }

  /** Resolves once the copy is complete, which must be before the node listens. */
  async follow(log: Logger): Promise<Routine> {
    await this.#refresh();
    return startRoutine({ name: "reading sign-outs", pauseMs: 500, log }, () => this.#refresh());
  }

  async #refresh(): Promise<void> {
    const pages = inPages<Row>((_last, limit) =>
      this.#store.read(({ db }) =>
        db
          .selectFrom("sign_outs")
          .selectAll()
          .where("version", ">", this.#version)
          .orderBy("version")
          .limit(limit)
          .execute(),
      ),
    );
    for await (const page of pages) {
      for (const row of page) this.#keep(row);
      this.#version = page.at(-1)?.version ?? this.#version;
    }
    for (const [userId, { keptUntil }] of this.#byUser) {
      if (keptUntil > Date.now()) break;
      this.#byUser.delete(userId);
    }
  }

  #keep(row: Row): void {
    const { user_id: userId, version, expires_at: keptUntil } = row;
    if (version <= (this.#byUser.get(userId)?.version ?? 0)) return;
    this.#byUser.delete(userId);
    this.#byUser.set(userId, { ...toEnded(row), version, keptUntil });
  }
}

/** Beyond `tokensKept`, the oldest is dropped, and every token that expires no later is signed out. */
function withToken({ tokens, upTo }: Ended, token: Ended["tokens"][number]): Ended {
  const newestFirst = [token, ...tokens].sort((one, other) => other.expiresAt - one.expiresAt);
  return {
    tokens: newestFirst.slice(0, tokensKept),
    upTo: Math.max(upTo, newestFirst[tokensKept]?.expiresAt ?? 0),
  };
}

function toEnded(row: Row): Ended {
  return { tokens: JSON.parse(row.tokens), upTo: row.ended_up_to };
}
