import type { Connection, Index, SchemaDialect } from "../dialects/dialect.ts";
import type { Session } from "../session.ts";

/** Every step can be run twice, because MySQL cannot roll back a migration that was cut short. */
export interface SchemaEditor {
  /** The type of an identifier of at most this many characters. */
  key(length: number): string;
  readonly text: string;
  readonly bytes: string;
  createTable(name: string, definition: string, options?: { clustered: boolean }): Promise<void>;
  addColumn(table: string, column: string, type: string): Promise<void>;
  renameColumn(table: string, from: string, to: string): Promise<void>;
  createIndex(index: Index): Promise<void>;
  /** The statement must be harmless to run twice. */
  update(statement: string): Promise<void>;
}

export type Migration = (schema: SchemaEditor, session: Session) => Promise<void>;

export async function schemaEditor(
  dialect: SchemaDialect,
  connection: Connection,
): Promise<SchemaEditor> {
  return {
    key: await dialect.keyType(connection),
    text: dialect.textType,
    bytes: dialect.bytesType,
    async createTable(name, definition, options) {
      const suffix = options?.clustered ? dialect.clusteredTableOptions : dialect.tableOptions;
      await connection.query(`create table if not exists ${name} (${definition}) ${suffix}`);
    },
    async addColumn(table, column, type) {
      if (await dialect.hasColumn(connection, table, column)) return;
      await connection.query(`alter table ${table} add column ${column} ${type}`);
    },
    async renameColumn(table, from, to) {
      if (await dialect.hasColumn(connection, table, to)) return;
      await connection.query(`alter table ${table} rename column ${from} to ${to}`);
    },
    async update(statement) {
      await connection.query(statement);
    },
    createIndex: (index) => dialect.createIndexIfMissing(connection, index),
  };
}
