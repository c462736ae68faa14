import { sql } from "kysely";
import type { Campaign } from "../core/campaign.ts";
import { Journal, requestOf } from "../core/journal.ts";
import { splitPairKey } from "../core/pair-key.ts";
import { type DeleteChunk, inOrderOf } from "./campaign-rows.ts";
import type { KindTable } from "./kind-table.ts";
import { inPages } from "./page.ts";
import {
  type RequestColumns,
  type Requested,
  type RequestSelect,
  selectRequests,
} from "./request-columns.ts";
import type { Session } from "./session.ts";
import type { Tables } from "./tables.ts";
import { type WriteTarget, writeRows } from "./write-rows.ts";

type JournalName = {
  [Name in keyof Tables]: Tables[Name] extends RequestColumns ? Name : never;
}[keyof Tables];

/** Finds the rows that have these keys. Those of other campaigns are then left out. */
type Find<Row> = (session: Session, keys: string[], campaignId: string) => Promise<Row[]>;

interface Declaration<Name extends JournalName, Row> {
  readonly name: Name;
  toValue(row: Tables[Name]): Row;
  toRow(value: Row): Tables[Name];
  /** A second unique key. */
  readonly key?: { readonly of: (row: Row) => string; readonly find: Find<Row> };
  readonly group?: { readonly of: (row: Row) => string; readonly find: Find<Row> };
  /** For rows that change. */
  readonly updates?: Omit<WriteTarget<Name>, "table">;
  /** Operators make these rows, so the gate ignores them and they do not count as a user's activity. */
  readonly isByOperators?: true;
}

export interface RecordQuery {
  readonly userId?: string | undefined;
  /** Narrows one person's records, in a table whose rows name an item. */
  readonly item?: string | undefined;
  /** The position of the last record on the page before. */
  readonly before?: number | undefined;
  readonly limit: number;
}

/** A table whose rows are each made by one request, and found again by its idempotency key. */
export class JournalTable<Name extends JournalName, Row extends Requested>
  implements KindTable<Journal<Row>>
{
  readonly name: Name;
  readonly usersWithResult: KindTable<Journal<Row>>["usersWithResult"] = null;
  readonly purge: DeleteChunk;
  readonly #is: Declaration<Name, Row>;

  constructor(declaration: Declaration<Name, Row>) {
    const { name, isByOperators } = declaration;
    this.#is = declaration;
    this.purge = inOrderOf<JournalName>(name, "position", 1);
    this.name = name;
    if (!isByOperators)
      this.usersWithResult = ({ changed }) =>
        [...changed.values()].flatMap(({ before, after }) => (before ? [] : after.userId));
  }

  create(): Journal<Row> {
    const { name, key, group } = this.#is;
    return new Journal(name, { keyOf: key?.of, groupOf: group?.of });
  }

  async load(session: Session, journal: Journal<Row>, { id }: Campaign): Promise<boolean> {
    const { key, group } = this.#is;
    let hasLoaded = false;
    async function fetch(keys: string[], find: Find<Row> | undefined): Promise<Row[]> {
      if (keys.length === 0 || !find) return [];
      hasLoaded = true;
      // Another campaign's row is not covered by this campaign's lock.
      return (await find(session, keys, id)).filter(({ campaignId }) => campaignId === id);
    }

    for (const row of await fetch(journal.requests.takeWanted(), this.#findByRequest))
      journal.requests.set(requestOf(row), row);
    for (const row of await fetch(journal.takeWanted(), key?.find))
      journal.set(key?.of(row) ?? "", row);
    const groups = new Map(journal.groups.takeWanted().map((name) => [name, [] as Row[]]));
    for (const row of await fetch([...groups.keys()], group?.find))
      groups.get(group?.of(row) ?? "")?.push(row);
    for (const [name, rows] of groups) journal.groups.set(name, rows);
    return hasLoaded;
  }

  write(session: Session, { changed }: Journal<Row>): Promise<void> {
    const { name: table, updates, toRow } = this.#is;
    if (updates) return writeRows(session, { table, ...updates }, changed.values(), toRow);
    return session.insert(
      table,
      Array.from(changed.values(), ({ after }) => toRow(after)),
    );
  }

  /** By a key of several columns, which is unique unless `most` says otherwise. */
  async find(
    { db, dialect }: Session,
    columns: readonly string[],
    keys: readonly (readonly string[])[],
    most?: number,
  ): Promise<Row[]> {
    const select = dialect.selectByKeys(this.name, columns, keys, most);
    return this.#values((await select.execute(db)).rows);
  }

  readonly #findByRequest: Find<Row> = (session, requests, campaignId) => {
    const keys = requests.map(splitPairKey).map(([key, userId]) => [userId, campaignId, key]);
    return this.find(session, ["user_id", "campaign_id", "request_key"], keys);
  };

  /** Newest first. */
  async list(session: Session, campaignId: string, query: RecordQuery): Promise<Row[]> {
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
    // If this selected whole rows, MariaDB would scan from the newest down to the cursor.
    const page = await selectRequests(session, this.name)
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
  async listOf(session: Session, userId: string, limit: number): Promise<Row[]> {
    const select = this.#select(session).where("user_id", "=", userId);
    const ordered = select.orderBy("created_at", "desc").orderBy("position", "desc");
    return this.#values(await ordered.limit(limit).execute());
  }

  /** Oldest first. */
  all(session: Session, campaignId: string): AsyncGenerator<Row[]> {
    return inPages<Row>(async (last, limit) => {
      const select = this.#select(session).where("campaign_id", "=", campaignId);
      const rest = select.where("position", ">", last?.position ?? 0);
      return this.#values(await rest.orderBy("position").limit(limit).execute());
    });
  }

  #select(session: Session): RequestSelect {
    return selectRequests(session, this.name).selectAll();
  }

  #values(rows: readonly unknown[]): Row[] {
    return (rows as Tables[Name][]).map(this.#is.toValue);
  }
}
