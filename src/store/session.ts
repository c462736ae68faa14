import { type CompiledQuery, type DatabaseConnection, DummyDriver, Kysely } from "kysely";
import { oncePer } from "../core/once-per.ts";
import type { Connection, Dialect, QueryResult } from "./dialects/dialect.ts";
import { StoreError } from "./store-error.ts";
import type { Tables } from "./tables.ts";

class Placeholder {
  readonly index: number;

  constructor(index: number) {
    this.index = index;
  }
}

const preparedFor = oncePer((_dialect: Dialect) => new Map<string, CompiledQuery>());

/** One database connection, with a query builder bound to it. Its failures are `StoreError`s. */
export class Session {
  readonly dialect: Dialect;
  readonly db: Kysely<Tables>;
  readonly #connection: Connection;
  #isSound = true;

  constructor(dialect: Dialect, connection: Connection) {
    this.dialect = dialect;
    this.#connection = connection;
    const driver = new SessionDriver(this);
    this.db = new Kysely({ dialect: { ...dialect.kysely, createDriver: () => driver } });
  }

  /** After a timeout nobody knows what the connection is doing, so it is never used again. */
  get isUsable(): boolean {
    return this.#isSound && this.#connection.isOpen();
  }

  query(sql: string, parameters?: readonly unknown[]): Promise<QueryResult> {
    return this.#classified(this.#connection.query(sql, parameters));
  }

  /**
   * Runs a statement that is built once for each name, and that a server may plan once. So it must
   * have only one index to choose. `build` gets placeholders, and must pass them on untouched.
   */
  async prepared<const Values extends readonly unknown[], Row>(
    name: string,
    values: Values,
    build: (...values: Values) => { compile(db: Kysely<Tables>): CompiledQuery<Row> },
  ): Promise<Row[]> {
    const known = preparedFor(this.dialect);
    let statement = known.get(name);
    if (!statement) {
      const placeholders = values.map((_, index) => new Placeholder(index));
      statement = build(...(placeholders as unknown as Values)).compile(this.db);
      known.set(name, statement);
    }
    const parameters = statement.parameters.map((each) =>
      each instanceof Placeholder ? values[each.index] : each,
    );
    const sent = this.#connection.query(statement.sql, parameters, { isPrepared: true });
    return (await this.#classified(sent)).rows as Row[];
  }

  async insert<Table extends keyof Tables>(
    table: Table,
    rows: readonly Tables[Table][],
  ): Promise<void> {
    if (rows.length > 0) await this.#classified(this.#connection.insert(table, rows));
  }

  /**
   * Runs steps of a transaction that do not depend on one another. Where the database allows it, they
   * share their round trips. No step is still running when this ends.
   */
  async together<Results extends readonly unknown[]>(
    ...steps: { readonly [Index in keyof Results]: () => Promise<Results[Index]> }
  ): Promise<Results> {
    const running: Promise<unknown>[] = [];
    for (const step of steps) {
      running.push((async () => step())());
      if (!this.dialect.isPipelined) await running.at(-1);
    }
    await Promise.allSettled(running);
    return Promise.all(running) as Promise<never>;
  }

  /** Makes sure of a row to lock or update, with no race against another node doing the same. */
  async insertUnlessPresent<Table extends keyof Tables>(
    table: Table,
    keyColumn: keyof Tables[Table] & string,
    row: Tables[Table],
  ): Promise<void> {
    const columns = Object.keys(row);
    const name = `insert ${columns} into ${table} unless ${keyColumn} is present`;
    await this.prepared(name, Object.values(row), (...values) =>
      this.db
        .insertInto(table)
        .values(Object.fromEntries(columns.map((column, at) => [column, values[at]])) as never)
        .modifyEnd(this.dialect.unlessPresent(keyColumn)),
    );
  }

  /** The database's time, which is the only clock that decides anything. */
  now(): Promise<number> {
    return this.#classified(this.dialect.now(this.#connection));
  }

  /** Ends a transaction whose outcome no longer matters. Closing the connection does that too. */
  async abandon(statements: readonly string[]): Promise<void> {
    try {
      for (const statement of statements) if (this.isUsable) await this.query(statement);
    } catch {
      this.#isSound = false;
    }
    if (!this.isUsable) await this.close();
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  async #classified<Result>(work: Promise<Result>): Promise<Result> {
    try {
      return await work;
    } catch (error) {
      const fault = this.dialect.faultOf(error);
      if (fault === "unavailable") this.#isSound = false;
      throw new StoreError(fault, error);
    }
  }
}

/** Kysely only builds and sends queries here. The store runs transactions and the pool. */
class SessionDriver extends DummyDriver {
  readonly #connection: DatabaseConnection;

  constructor(session: Session) {
    super();
    this.#connection = {
      async executeQuery<Row>({
        sql,
        parameters,
      }: {
        sql: string;
        parameters: readonly unknown[];
      }) {
        return { rows: (await session.query(sql, parameters)).rows as Row[] };
      },
      streamQuery(): never {
        throw new Error("Read large results page by page inside a snapshot.");
      },
    };
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this.#connection;
  }
}
