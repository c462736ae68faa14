import { type SelectQueryBuilder, sql } from "kysely";
import type { KeyedRequest } from "../core/order.ts";
import { splitPairKey } from "../core/pair-key.ts";
import { inPages } from "./page.ts";
import type { RequestColumns, RequestTables } from "./request-tables.ts";
import type { Session } from "./session.ts";
import type { Tables } from "./tables.ts";

export interface Requested extends KeyedRequest {
  readonly campaignId: string;
  readonly position: number;
}

export interface RecordQuery {
  readonly userId?: string | undefined;
  /** Narrows one person's records, in a table whose rows name an item. */
  readonly item?: string | undefined;
  /** The position of the last record on the page before. */
  readonly before?: number | undefined;
  readonly limit: number;
}

export function fromRequestColumns(row: RequestColumns): Requested {
  return {
    campaignId: row.campaign_id,
    position: row.position,
    userId: row.user_id,
    key: row.request_key,
    digest: row.request_digest,
  };
}

export function toRequestColumns(value: Requested, at: number): RequestColumns {
  return {
    campaign_id: value.campaignId,
    position: value.position,
    user_id: value.userId,
    request_key: value.key,
    request_digest: value.digest,
    created_at: at,
  };
}

/** The queries that are the same for every table of what people asked for in a campaign. */
export class RequestTable<Name extends keyof RequestTables, Value extends Requested> {
  readonly #name: Name;
  readonly #toValue: (row: RequestTables[Name]) => Value;

  constructor(name: Name, toValue: (row: RequestTables[Name]) => Value) {
    this.#name = name;
    this.#toValue = toValue;
  }

  /** By a unique key of several columns. */
  async find(
    { db, dialect }: Session,
    columns: readonly string[],
    keys: readonly (readonly string[])[],
  ): Promise<Value[]> {
    return this.#values((await dialect.selectByKeys(this.#name, columns, keys).execute(db)).rows);
  }

  /** Each request is `pairKey(idempotency key, user id)`. */
  findByRequest(
    session: Session,
    campaignId: string,
    requests: readonly string[],
  ): Promise<Value[]> {
    const keys = requests.map(splitPairKey).map(([key, userId]) => [userId, campaignId, key]);
    return this.find(session, ["user_id", "campaign_id", "request_key"], keys);
  }

  /** Newest first. */
  async list(session: Session, campaignId: string, query: RecordQuery): Promise<Value[]> {
    const { userId, item, before = Number.MAX_SAFE_INTEGER, limit } = query;
    const select = this.#select(session).where("campaign_id", "=", campaignId);
    if (userId !== undefined) {
      // Adding 0 stops planners from walking the campaign to save a sort.
      const position = sql<number>`position + 0`;
      const own = select
        .where("user_id", "=", userId)
        .$if(item !== undefined, (all) => all.where("item_key", "=", item ?? ""))
        .where(position, "<", before);
      return this.#values(await own.orderBy(position, "desc").limit(limit).execute());
    }
    // Asked for whole rows, MariaDB would walk down to the cursor from the newest.
    const page = await session.db
      .selectFrom<keyof RequestTables>(this.#name)
      .select("position")
      .where("campaign_id", "=", campaignId)
      .where("position", ">", 0)
      .where("position", "<", before)
      .orderBy("position", "desc")
      .limit(limit)
      .execute();
    const [newest, oldest] = [page[0], page.at(-1)];
    if (!newest || !oldest) return [];
    const rows = select
      .where("position", ">=", oldest.position)
      .where("position", "<=", newest.position);
    return this.#values(await rows.execute()).sort(
      (first, second) => second.position - first.position,
    );
  }

  /** In every campaign, newest first. */
  async listOf(session: Session, userId: string, limit: number): Promise<Value[]> {
    const select = this.#select(session).where("user_id", "=", userId);
    const ordered = select.orderBy("created_at", "desc").orderBy("position", "desc");
    return this.#values(await ordered.limit(limit).execute());
  }

  /** Oldest first. */
  all(session: Session, campaignId: string): AsyncGenerator<Value[]> {
    return inPages<Value>(async (last, limit) => {
      const select = this.#select(session).where("campaign_id", "=", campaignId);
      const rest = select.where("position", ">", last?.position ?? 0);
      return this.#values(await rest.orderBy("position").limit(limit).execute());
    });
  }

  #select({ db }: Session): SelectQueryBuilder<Tables, keyof RequestTables, object> {
    return db.selectFrom<keyof RequestTables>(this.#name).selectAll();
  }

  #values(rows: readonly unknown[]): Value[] {
    return (rows as RequestTables[Name][]).map(this.#toValue);
  }
}
