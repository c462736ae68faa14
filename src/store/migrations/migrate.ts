import { SetupError } from "../../runtime/config/setup-error.ts";
import type { Connection, Dialect } from "../dialects/dialect.ts";
import type { KindStorage } from "../kind-table.ts";
import { Session } from "../session.ts";
import { StoreError } from "../store-error.ts";
import { createSales } from "./0001-sales.ts";
import { createAccounts } from "./0002-accounts.ts";
import { createPayments } from "./0003-payments.ts";
import { createTicketing } from "./0004-ticketing.ts";
import { createTasks } from "./0005-tasks.ts";
import { createPromotions } from "./0006-promotions.ts";
import { createFairness } from "./0007-fairness.ts";
import { createOperations } from "./0008-operations.ts";
import { keepStockSafe } from "./0009-safe-stock.ts";
import { createProviderRecords } from "./0010-providers.ts";
import { upgradeRefunds } from "./0011-refunds.ts";
import { extendSignIn } from "./0012-sign-in.ts";
import { guardFields } from "./0013-guarded-fields.ts";
import { createUploads } from "./0014-uploads.ts";
import { stateTerms } from "./0015-terms.ts";
import { upgradeDoor } from "./0016-door.ts";
import { separateExpiryTimes } from "./0017-expiry-times.ts";
import { supportPublishing } from "./0018-publishing.ts";
import { supportSelling } from "./0019-selling.ts";
import { createLists } from "./0020-lists.ts";
import { createBroadcasts } from "./0021-broadcasts.ts";
import { supportTransfersAndGates } from "./0022-transfers-and-gates.ts";
import { createBoxOffice } from "./0023-box-office.ts";
import { type Migration, type SchemaEditor, schemaEditor } from "./schema-editor.ts";

/** A migration's number is its place in this list. Released entries never change. */
const migrations: readonly Migration[] = [
  createSales,
  createAccounts,
  createPayments,
  createTicketing,
  createTasks,
  createPromotions,
  createFairness,
  createOperations,
  keepStockSafe,
  createProviderRecords,
  upgradeRefunds,
  extendSignIn,
  guardFields,
  createUploads,
  stateTerms,
  upgradeDoor,
  separateExpiryTimes,
  supportPublishing,
  supportSelling,
  createLists,
  createBroadcasts,
  supportTransfersAndGates,
  createBoxOffice,
];

export const schemaVersion = migrations.length;

/** Brings the database up to date, and returns the version that it had. */
export function migrate(dialect: Dialect, kinds: readonly KindStorage[] = []): Promise<number> {
  return withConnection(dialect, async (connection) => {
    await dialect.schema.startMigrating(connection);
    await refuseForeignTables(dialect, connection);
    const schema = await schemaEditor(dialect.schema, connection);
    await schema.createTable(
      "migrations",
      "version bigint not null primary key, applied_at bigint not null",
    );
    const found = await storedVersion(dialect, connection);
    for (const [index, migration] of migrations.entries()) {
      if (index < found) continue;
      await migration(schema, new Session(dialect, connection));
      await connection.insert("migrations", [{ version: index + 1, applied_at: Date.now() }]);
    }
    for (const { createTables } of kinds)
      await createTables?.(schema, new Session(dialect, connection));
    await dialect.schema.finishMigrating(connection);
    return found;
  });
}

/** For commands that only read, and so must not change the schema. */
export async function requireMigrated(dialect: Dialect): Promise<void> {
  const found = await withConnection(dialect, (connection) => storedVersion(dialect, connection));
  if (found < schemaVersion) {
    throw new SetupError(
      `The database has schema version ${found}, not ${schemaVersion}. Run \`rushgate migrate\`.`,
    );
  }
}

/** `create table if not exists` would quietly take over another application's table of the same name. */
async function refuseForeignTables(dialect: Dialect, connection: Connection): Promise<void> {
  const { schema } = dialect;
  const isOurs =
    (await schema.hasColumn(connection, "migrations", "applied_at")) &&
    (await schema.hasColumn(connection, "migrations", "version"));
  if (isOurs) return;
  for (const table of await tableNames(dialect)) {
    if (!(await schema.hasTable(connection, table))) continue;
    throw new SetupError(
      `The database already has a table named ${table}, which Rushgate did not make. ` +
        "Create an empty database for Rushgate, and name it in RUSHGATE_DATABASE_URL.",
    );
  }
}

/** Runs the migrations on a connection that sends nothing, to see what they create. */
async function tableNames(dialect: Dialect): Promise<string[]> {
  const nothing = async (): Promise<void> => {};
  const silent: Connection = {
    query: async () => ({ rows: [] }),
    insert: nothing,
    isOpen: () => true,
    close: nothing,
  };
  const names = ["migrations"];
  const recorder: SchemaEditor = {
    key: () => "",
    text: "",
    bytes: "",
    createTable: async (name) => void names.push(name),
    addColumn: nothing,
    renameColumn: nothing,
    createIndex: nothing,
    update: nothing,
  };
  for (const migration of migrations) await migration(recorder, new Session(dialect, silent));
  return names;
}

async function storedVersion(dialect: Dialect, connection: Connection): Promise<number> {
  if (!(await dialect.schema.hasTable(connection, "migrations"))) return 0;
  const { rows } = await connection.query("select max(version) as version from migrations");
  const found = (rows[0] as { version: number | null }).version ?? 0;
  if (found > schemaVersion) {
    throw new SetupError(
      `The database has schema version ${found}, and this Rushgate knows only up to ` +
        `${schemaVersion}. Upgrade Rushgate.`,
    );
  }
  return found;
}

async function withConnection<Result>(
  dialect: Dialect,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  let connection: Connection | undefined;
  try {
    connection = await dialect.connect("migrate");
    return await work(connection);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const { message } = new StoreError("unavailable", error);
    throw new SetupError(`The database cannot be used: ${message}. ${dialect.remedy}`);
  } finally {
    await connection?.close();
  }
}
