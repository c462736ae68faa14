import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import type { StoreClock } from "../../engine/store-clock.ts";
import { randomSecret, secretDigestOf } from "../../runtime/secret-text.ts";
import type { OperatorRow } from "../../store/account-tables.ts";
import { logOperatorActions } from "../../store/operator-log.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import type { Allowance, Throttle } from "../../store/throttle.ts";
import {
  actorOf,
  lockOperators,
  normaliseUsername,
  type Operator,
  toOperator,
} from "./operators.ts";
import { isHashingBacklogged, isPassword } from "./passwords.ts";
import {
  askForChallenge,
  isKnownDevice,
  rememberDevice,
  type SignInClient,
} from "./sign-in-client.ts";

export const sessionSeconds = 12 * 3600;

export interface Credentials {
  readonly username: string;
  readonly password: string;
  readonly client: SignInClient;
  /** Whether the client has just shown who it is in another way, as with a session. */
  readonly isIdentified?: boolean;
}

export interface OperatorSession {
  readonly token: string;
  readonly operator: Operator;
}

const wrongCredentials = refuse("unauthenticated", "The username or the password is wrong.");

/** Console logins. Only a digest of each token is stored. */
export class OperatorSessions {
  readonly #store: Store;
  readonly #clock: StoreClock;
  readonly #throttle: Throttle;

  constructor(store: Store, clock: StoreClock, throttle: Throttle) {
    this.#store = store;
    this.#clock = clock;
    this.#throttle = throttle;
  }

  async signIn(credentials: Credentials): Promise<OperatorSession | Refusal> {
    const checked = await this.checkPassword(credentials);
    if (isRefusal(checked)) return checked;
    const token = randomSecret();
    return this.#store.sideTransaction(async (session) => {
      // Hashing is slow, and the password may have been reset meanwhile.
      await lockOperators(session);
      const row = await findActive(session, checked.username);
      if (row?.password_hash !== checked.password_hash) return wrongCredentials;
      const now = await session.now();
      const operator = toOperator(row);
      await session.insert("operator_sessions", [
        {
          token_hash: secretDigestOf(token),
          operator_id: row.id,
          expires_at: now + sessionSeconds * 1000,
        },
      ]);
      await rememberDevice(session, accountOf(row.username, row), credentials.client, now);
      await logOperatorActions(session, now, [
        {
          actor: actorOf(operator),
          action: "signIn",
          target: row.id,
          details: { address: credentials.client.address },
        },
      ]);
      return { token, operator };
    });
  }

  /** Only wrong guesses count against the limits. */
  async checkPassword(credentials: Credentials): Promise<OperatorRow | Refusal> {
    const { password, client, isIdentified } = credentials;
    const username = normaliseUsername(credentials.username);
    const row = await this.#store.sideRead((session) => findActive(session, username));
    const account = accountOf(username, row);
    const isKnown = isIdentified || (await isKnownDevice(this.#store, account, client));
    if (!isKnown && isHashingBacklogged()) return refuse("busy");
    const allowances = guessAllowances(account, client, isKnown);
    const refusal = await this.#throttle.take(allowances);
    if (refusal) return refusal;
    if (!(await isPassword(password, row?.password_hash)) || !row) return wrongCredentials;
    await this.#throttle.restore(allowances);
    return row;
  }

  /** Read afresh for each request, so that a change of role or a sign-out holds on every node. */
  async find(token: string): Promise<Operator | undefined> {
    const row = await this.#store.sideRead(({ db }) =>
      db
        .selectFrom("operator_sessions")
        .innerJoin("operators", "operators.id", "operator_id")
        .selectAll("operators")
        .where("token_hash", "=", secretDigestOf(token))
        .where("expires_at", ">", this.#clock.now())
        .executeTakeFirst(),
    );
    return row && toOperator(row);
  }

  async signOut({ token, operator }: OperatorSession): Promise<void> {
    await this.#store.sideTransaction(async (session) => {
      await session.db
        .deleteFrom("operator_sessions")
        .where("token_hash", "=", secretDigestOf(token))
        .execute();
      const operatorAction = { actor: actorOf(operator), action: "signOut", target: operator.id };
      await logOperatorActions(session, await session.now(), [operatorAction]);
    });
  }
}

/** Includes the password hash, so that a reset clears every limit and forgets every device. */
function accountOf(username: string, row: OperatorRow | undefined): string {
  return `${username} ${row?.password_hash}`;
}

/**
 * Known devices have their own limits, which strangers cannot use up. Other devices share limits that
 * lead to a challenge, and after solving it, limits that no single address can use up.
 */
function guessAllowances(account: string, client: SignInClient, isKnown: boolean): Allowance[] {
  const perSeconds = 15 * 60;
  const own = { subject: `password by ${client.id} for ${account}`, attempts: 5, perSeconds };
  if (isKnown) return [own, { subject: `known password for ${account}`, attempts: 25, perSeconds }];
  const [kind, whenSpent] = client.hasSolvedChallenge
    ? ["solved password", undefined]
    : ["password", askForChallenge];
  return [
    own,
    { subject: `${kind} from ${client.address}`, attempts: 30, perSeconds, whenSpent },
    { subject: `${kind} for ${account}`, attempts: 50, perSeconds, whenSpent },
  ];
}

function findActive({ db }: Session, username: string): Promise<OperatorRow | undefined> {
  return db
    .selectFrom("operators")
    .selectAll()
    .where("username", "=", username)
    .where("disabled_at", "is", null)
    .executeTakeFirst();
}
