// Throwaway Redis, PostgreSQL and MariaDB servers on free loopback ports, from installed programs.
import {
  type ChildProcess,
  execFile,
  execFileSync,
  type SpawnOptions,
  spawn,
} from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Redis } from "ioredis";
import { chooseDialect } from "../../src/store/dialects/choose-dialect.ts";
import type { Dialect } from "../../src/store/dialects/dialect.ts";

const runProgram = promisify(execFile);

export interface Service {
  readonly url: string;
  readonly folder: string;
  readonly process: ChildProcess;
  /** Ends the program as a crash would, and keeps its files. */
  crash(): Promise<void>;
  /** Starts it again on the same port and files. */
  revive(): Promise<void>;
  stop(): Promise<void>;
}

export function findProgram(name: string, debianPackage: string): string {
  const postgres = "/usr/lib/postgresql";
  const versions = existsSync(postgres) ? readdirSync(postgres).sort().reverse() : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/sbin",
    ...versions.map((version) => join(postgres, version, "bin")),
  ];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`${name} is missing. On Debian: apt-get install ${debianPackage}`);
  return path;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function startRedis(port?: number): Promise<Service> {
  const program = findProgram("redis-server", "redis-server");
  const chosen = port ?? (await freePort());
  const url = `redis://127.0.0.1:${chosen}`;
  const folder = mkdtempSync(join(tmpdir(), "rushgate-redis-"));
  const args = ["--bind", "127.0.0.1", "--port", `${chosen}`, "--save", "", "--dir", folder];
  return supervise(url, folder, [program, args, {}], "SIGKILL", async () => {
    const client = new Redis(url, { lazyConnect: true, retryStrategy: () => null });
    client.on("error", () => {});
    await client.connect();
    client.disconnect();
  });
}

/** A server that is never crashed or timed can do without disk flushes. */
interface Flushing {
  readonly flushes?: boolean;
}

export async function startPostgres({ flushes = true }: Flushing = {}): Promise<Service> {
  const [initdb, program] = [
    findProgram("initdb", "postgresql"),
    findProgram("postgres", "postgresql"),
  ];
  const folder = mkdtempSync(join(tmpdir(), "rushgate-postgres-"));
  const options = { cwd: folder, ...unprivileged(folder) };
  const setUp = [
    "-D",
    folder,
    "-U",
    "postgres",
    "-A",
    "trust",
    "-E",
    "UTF8",
    "--no-locale",
    "--no-sync",
  ];
  await runProgram(initdb, setUp, options);
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const args = ["-D", folder, "-h", "127.0.0.1", "-p", `${port}`, "-k", folder];
  if (!flushes) args.push("-c", "fsync=off", "-c", "full_page_writes=off");
  // With a database for each test, it would start a worker for one of them several times a second.
  if (!flushes) args.push("-c", "autovacuum=off");
  // Four files at once, each with two or three nodes, can want more than the default 100.
  if (!flushes) args.push("-c", "max_connections=300");
  return supervise(url, folder, [program, args, options], "SIGQUIT", () => runSql(url, "select 1"));
}

const mariaDbWithoutFlushes = [
  "--debug-no-sync",
  "--innodb-flush-log-at-trx-commit=0",
  "--innodb-flush-method=nosync",
  "--innodb-doublewrite=0",
  "--innodb-file-per-table=0",
];

export async function startMariaDb({ flushes = true }: Flushing = {}): Promise<Service> {
  const install = findProgram("mariadb-install-db", "mariadb-server");
  const program = findProgram("mariadbd", "mariadb-server");
  const folder = mkdtempSync(join(tmpdir(), "rushgate-mariadb-"));
  const shared = ["--no-defaults", `--datadir=${folder}`, `--user=${userInfo().username}`];
  await runProgram(install, [
    ...shared,
    "--auth-root-authentication-method=normal",
    "--skip-test-db",
  ]);
  const port = await freePort();
  const url = `mysql://root@127.0.0.1:${port}/mysql`;
  const args = [
    ...shared,
    "--bind-address=127.0.0.1",
    `--port=${port}`,
    `--socket=${folder}/socket`,
    ...(flushes ? [] : mariaDbWithoutFlushes),
  ];
  return supervise(url, folder, [program, args, {}], "SIGKILL", () => runSql(url, "select 1"));
}

/** Makes an empty database on the server, and returns its URL. */
export async function createDatabase(serverUrl: string, options = ""): Promise<string> {
  const name = `rushgate_${randomBytes(6).toString("hex")}`;
  await runSql(serverUrl, `create database ${name} ${options}`);
  return serverUrl.replace(/[^/]*$/, name);
}

/** Copies a database that nobody is using, and returns the copy's URL. */
export async function copyDatabase(serverUrl: string, originalUrl: string): Promise<string> {
  const original = new URL(originalUrl).pathname.slice(1);
  if (serverUrl.startsWith("postgres:")) return createDatabase(serverUrl, `template ${original}`);
  const url = await createDatabase(serverUrl);
  const connection = await dialectAt(url).connect("migrate");
  try {
    const { rows } = await connection.query(`show tables from ${original}`);
    for (const table of rows.flatMap((row) => Object.values(row as object))) {
      await connection.query(`create table ${table} like ${original}.${table}`);
      await connection.query(`insert into ${table} select * from ${original}.${table}`);
    }
  } finally {
    await connection.close();
  }
  return url;
}

export function dialectAt(databaseUrl: string): Dialect {
  return chooseDialect({ databaseUrl, dataDir: "", databaseTimeoutMs: 10_000 });
}

async function runSql(databaseUrl: string, statement: string): Promise<void> {
  const connection = await dialectAt(databaseUrl).connect("migrate");
  await connection.query(statement).finally(() => connection.close());
}

/** PostgreSQL refuses to run as root. */
function unprivileged(folder: string): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  const [uid, gid] = [id("-u"), id("-g")];
  chownSync(folder, uid, gid);
  return { uid, gid };
}

export async function supervise(
  url: string,
  folder: string,
  [program, args, options]: [string, string[], SpawnOptions],
  stopSignal: NodeJS.Signals,
  probe: () => Promise<void>,
): Promise<Service> {
  let exited: Promise<unknown>;
  const kill = (): boolean => service.process.kill(stopSignal);
  const service = {
    url,
    folder,
    process: undefined as unknown as ChildProcess,
    crash,
    revive,
    stop,
  };

  async function crash(): Promise<void> {
    process.off("exit", kill);
    kill();
    await exited;
  }

  async function stop(): Promise<void> {
    await crash();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async function revive(): Promise<void> {
    const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output = (output + chunk).slice(-4000);
      });
    }
    service.process = child;
    exited = once(child, "exit");
    process.once("exit", kill);
    for (let attempt = 0; attempt < 6000 && child.exitCode === null; attempt++) {
      try {
        await probe();
        return;
      } catch {
        await sleep(10);
      }
    }
    await stop();
    throw new Error(`${program} did not start:\n${output}`);
  }

  await revive();
  return service;
}
