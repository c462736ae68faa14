import type { Instant } from "../../core/campaign.ts";
import type { Permission } from "../../core/permissions.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { randomSecret, secretDigestOf, sign } from "../../runtime/secret-text.ts";
import type { ApiKeyRow } from "../../store/account-tables.ts";
import { groupedRead } from "../../store/grouped-read.ts";
import { recallKey } from "../../store/operator-keys.ts";
import { logOperatorActions, type OperatorAction } from "../../store/operator-log.ts";
import { newRecordId } from "../../store/record-id.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";

export interface ApiKey {
  readonly id: string;
  readonly name: string;
  readonly keyStart: string;
  readonly scopes: Permission[];
  readonly createdAt: Instant;
  readonly revokedAt: Instant | null;
}

const keyShape = /^rgk_[\w-]{43}$/;

const readKey = groupedRead(
  ({ db, dialect }, digests) =>
    db.selectFrom("api_keys").selectAll().where(dialect.isOneOf("key_hash", digests)).execute(),
  (row) => row.key_hash,
);

/** Keys for other systems. A key is shown once, and only its digest is stored. */
export class ApiKeys {
  readonly #store: Store;
  readonly #secret: string;

  constructor(store: Store, secret: string) {
    this.#store = store;
    this.#secret = secret;
  }

  /** The key is derived from the call's idempotency key, so a repeat can show it though neither is stored. */
  create(
    name: string,
    scopes: readonly Permission[],
    operatorAction: OperatorAction,
    idempotencyKey = randomSecret(),
  ): Promise<(ApiKey & { key: string }) | Refusal> {
    const keyOf = (id: string): string =>
      `rgk_${Buffer.from(sign(this.#secret, "API key", `${id} ${idempotencyKey}`), "hex").toString("base64url")}`;
    return this.#store.sideTransaction(async (session) => {
      const earlier = await recallKey(session, operatorAction.key);
      if (earlier)
        return isRefusal(earlier) ? earlier : showAgain(session, earlier.id, keyOf(earlier.id));
      const now = await session.now();
      const id = newRecordId(now);
      const key = keyOf(id);
      const row: ApiKeyRow = {
        id,
        key_hash: secretDigestOf(key),
        key_start: key.slice(0, 10),
        name,
        scopes: JSON.stringify([...new Set(scopes)]),
        created_at: now,
        revoked_at: null,
      };
      await session.insert("api_keys", [row]);
      await logOperatorActions(session, now, [
        { ...operatorAction, target: row.id, details: { name, scopes } },
      ]);
      return { ...toApiKey(row), key };
    });
  }

  /** Newest first. */
  async list(before: string | undefined, limit: number): Promise<ApiKey[]> {
    const rows = await this.#store.sideRead(({ db }) => {
      const select = db.selectFrom("api_keys").selectAll().orderBy("id", "desc").limit(limit);
      return (before === undefined ? select : select.where("id", "<", before)).execute();
    });
    return rows.map(toApiKey);
  }

  /** Read afresh for each request, so that revoking a key holds on every node at once. */
  async find(key: string): Promise<ApiKey | undefined> {
    if (!keyShape.test(key)) return undefined;
    const row = await readKey(this.#store, secretDigestOf(key));
    return row?.revoked_at === null ? toApiKey(row) : undefined;
  }

  revoke(id: string, operatorAction: OperatorAction): Promise<ApiKey | Refusal> {
    return this.#store.sideTransaction(async (session) => {
      const { db } = session;
      const row = await db
        .selectFrom("api_keys")
        .selectAll()
        .where("id", "=", id)
        .executeTakeFirst();
      if (!row) return refuse("not_found", "There is no such key.");
      if (row.revoked_at !== null) return toApiKey(row);
      const now = await session.now();
      await db.updateTable("api_keys").set({ revoked_at: now }).where("id", "=", id).execute();
      await logOperatorActions(session, now, [
        { ...operatorAction, target: id, details: { name: row.name } },
      ]);
      return toApiKey({ ...row, revoked_at: now });
    });
  }
}

async function showAgain(
  { db }: Session,
  id: string,
  key: string,
): Promise<(ApiKey & { key: string }) | Refusal> {
  const row = await db.selectFrom("api_keys").selectAll().where("id", "=", id).executeTakeFirst();
  return row?.key_hash === secretDigestOf(key) && row.revoked_at === null
    ? { ...toApiKey(row), key }
    : refuse(
        "wrong_state",
        "That key was made, and RUSHGATE_SECRET has changed or it was revoked since.",
      );
}

function toApiKey(row: ApiKeyRow): ApiKey {
  return {
    id: row.id,
    name: row.name,
    keyStart: row.key_start,
    scopes: JSON.parse(row.scopes),
    createdAt: row.created_at,
    revokedAt: row.revoked_at,
  };
}
