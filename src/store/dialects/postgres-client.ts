import { randomUUID } from "node:crypto";
import type { ConnectionOptions } from "node:tls";
import pg from "pg";
import { readPostgresUrl } from "./postgres-url.ts";
import { isVerified, refuseUrl, type Tls, TlsNegotiation } from "./tls.ts";

/** Opens a client that waits so long for each answer, or without limit if given 0. */
export type OpenClient = (answerMs: number, pipeline?: boolean) => Promise<pg.Client>;

const poolingRounds = 5;

export function clientOpener(url: string, timeoutMs: number): OpenClient {
  const negotiation = new TlsNegotiation(isTlsDeclined);
  return async (answerMs, pipeline = false) => {
    // Read each time, so that renewed certificates need no restart.
    const { config, tls } = readPostgresUrl(url);
    return negotiation.open(tls.mode, async (isTls) => {
      const client = new pg.Client({
        ...config,
        ssl: isTls && sslOptions(tls),
        connectionTimeoutMillis: timeoutMs,
        query_timeout: answerMs,
        pipeline,
      });
      // An error also fails the query that meets it. With no listener it would end the process.
      client.on("error", () => {});
      await client.connect();
      return client;
    });
  };
}

function sslOptions({ mode, ...files }: Tls): ConnectionOptions {
  return {
    ...files,
    rejectUnauthorized: isVerified(mode),
    ...(mode !== "identity" && { checkServerIdentity: () => undefined }),
  };
}

/** The server has no TLS, or pg_hba.conf may let this client in only without it. */
function isTlsDeclined(error: unknown): boolean {
  return error instanceof pg.DatabaseError
    ? error.code === "28000"
    : (error as Error).message === "The server does not support SSL connections";
}

/**
 * Timeouts, durable commits and the migration lock belong to a session. A pooler in transaction
 * mode would drop them, or hand them to other clients. It does not announce its mode, so two
 * clients each mark their session, and must keep finding their own mark.
 */
export async function refuseSharedSessions(
  client: pg.Client,
  openAnother: () => Promise<pg.Client>,
): Promise<void> {
  // A pooler makes up the process id that a client is greeted with.
  const { rows } = await client.query("select pg_backend_pid() as pid");
  if (rows[0].pid === (client as { processID?: number }).processID) return;

  const another = await openAnother();
  const hasOwnSessions = await keepTheirMarks([client, another]).finally(() => another.end());
  if (hasOwnSessions) return;
  refuseUrl(
    "it leads to a pooler in transaction or statement mode, which Rushgate does not support. " +
      "In PgBouncer set pool_mode = session for this database, or name PostgreSQL itself",
  );
}

async function keepTheirMarks(clients: readonly pg.Client[]): Promise<boolean> {
  const marked = clients.map((client) => ({ client, mark: randomUUID() }));
  for (const { client, mark } of marked) await client.query(`set rushgate.mark = '${mark}'`);
  for (const { client, mark } of marked) {
    // A pooler that takes its servers in turn can come back to the same one by chance.
    for (let round = 0; round < poolingRounds; round++) {
      const { rows } = await client.query("select current_setting('rushgate.mark', true) as mark");
      if (rows[0].mark !== mark) return false;
    }
  }
  return true;
}
