// A Redis Cluster, and a primary with its replica under Sentinel, on free loopback ports.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { findProgram, freePort, supervise } from "./services.ts";

const host = "127.0.0.1";
const slotCount = 16_384;
const downAfterMs = 1000;

/** Each takes `{ password, tls }`, and gives the `settings` that an operator would set. */
export const redisTopologies = {
  single: startSingle,
  cluster: startCluster,
  sentinel: startSentinel,
};

async function startSingle(options = {}) {
  const group = createGroup(options);
  const server = await group.start([]);
  return { ...group.describe("", [server]), servers: [server], primaries: async () => [server] };
}

/** Three primaries, with a replica each. */
async function startCluster(options = {}) {
  const group = createGroup(options);
  const servers = [];
  for (let index = 0; index < 6; index++) {
    const busPort = await freePort();
    const server = await group.start([
      "cluster-enabled yes",
      `cluster-port ${busPort}`,
      `cluster-node-timeout ${downAfterMs}`,
      "cluster-replica-validity-factor 0",
    ]);
    await server.call("cluster", "set-config-epoch", index + 1);
    servers.push(Object.assign(server, { busPort }));
  }
  const [first] = servers;
  for (const [index, server] of servers.slice(0, 3).entries()) {
    const [from, to] = [index, index + 1].map((third) => Math.floor((third * slotCount) / 3));
    await server.call("cluster", "addslotsrange", from, to - 1);
  }
  for (const { port, busPort } of servers.slice(1))
    await first.call("cluster", "meet", host, port, busPort);
  for (const [index, replica] of servers.slice(3).entries()) {
    const id = await servers[index].call("cluster", "myid");
    await until(() => replica.call("cluster", "replicate", id));
  }

  /** Resolves once every server is up, and any primary could be replaced. */
  async function settled() {
    await replicasAreLevel(servers, 3);
    for (const server of servers) {
      await until(async () => {
        const nodes = await server.call("cluster", "nodes");
        const isWhole = nodes.match(/slave/g)?.length === 3 && !/fail|handshake/.test(nodes);
        return isWhole && /cluster_state:ok/.test(await server.call("cluster", "info"));
      });
    }
  }
  await settled();
  const primaries = () => withRole(servers, "master");
  return { ...group.describe("+cluster", servers.slice(0, 3)), servers, primaries, settled };
}

/** A primary and a replica, watched by three sentinels. */
async function startSentinel(options = {}) {
  const group = createGroup(options);
  const primary = await group.start([]);
  const servers = [primary, await group.start([`replicaof ${host} ${primary.port}`])];
  await replicasAreLevel(servers, 1);
  const watch = [
    `sentinel monitor shop ${host} ${primary.port} 2`,
    `sentinel down-after-milliseconds shop ${downAfterMs}`,
    "sentinel failover-timeout shop 2000",
    ...(options.password ? [`sentinel auth-pass shop "${options.password}"`] : []),
  ];
  const sentinels = [];
  for (let index = 0; index < 3; index++) sentinels.push(await group.start(watch, ["--sentinel"]));

  async function settled() {
    await replicasAreLevel(servers, 1);
    for (const sentinel of sentinels) {
      await until(async () => {
        const replicas = (await sentinel.call("sentinel", "replicas", "shop")).flat();
        const isReplicaWell = replicas[replicas.indexOf("flags") + 1] === "slave";
        return isReplicaWell && /status=ok.*sentinels=3/.test(await sentinel.call("info"));
      });
    }
  }
  await settled();
  const primaries = () => withRole(servers, "master");
  return {
    ...group.describe("+sentinel", sentinels, "/shop"),
    servers,
    sentinels,
    primaries,
    settled,
  };
}

/** Servers that share a password and a certificate. */
function createGroup({ password, tls = false }) {
  const folder = mkdtempSync(join(tmpdir(), "rushgate-redis-"));
  const [certificate, key] = [join(folder, "certificate.pem"), join(folder, "key.pem")];
  if (tls) {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=redis -addext subjectAltName=IP:${host}`;
    const args = [...request.split(" "), "-keyout", key, "-out", certificate];
    execFileSync(findProgram("openssl", "openssl"), args, { stdio: "ignore" });
  }
  const started = [];

  async function start(lines, flags = []) {
    const [port, own] = [await freePort(), mkdtempSync(join(folder, "server-"))];
    const secure = [
      "port 0",
      `tls-port ${port}`,
      `tls-cert-file ${certificate}`,
      `tls-key-file ${key}`,
      `tls-ca-cert-file ${certificate}`,
      "tls-auth-clients no",
      "tls-cluster yes",
      "tls-replication yes",
    ];
    const file = join(own, "redis.conf");
    const settings = [
      `bind ${host}`,
      `dir ${own}`,
      ...(flags.includes("--sentinel") ? [] : ['save ""', "repl-diskless-sync-delay 0"]),
      ...(tls ? secure : [`port ${port}`]),
      ...(password ? [`requirepass "${password}"`, `masterauth "${password}"`] : []),
      ...lines,
    ];
    writeFileSync(file, settings.join("\n"));

    /** Runs one command on a connection of its own. */
    async function call(...command) {
      const client = new Redis({
        host,
        port,
        password,
        protocol: 2,
        tls: tls ? { ca: readFileSync(certificate) } : undefined,
        retryStrategy: () => null,
        enableReadyCheck: false,
        commandTimeout: 2000,
      }).on("error", () => {});
      return client.call(...command).finally(() => client.disconnect());
    }
    const program = [findProgram("redis-server", "redis-server"), [file, ...flags], {}];
    const server = await supervise(`redis://${host}:${port}`, own, program, "SIGKILL", () =>
      call("ping"),
    );
    started.push(Object.assign(server, { port, call }));
    return server;
  }

  function describe(form, seeds, path = "") {
    const credentials = password ? `:${encodeURIComponent(password)}@` : "";
    const addresses = seeds.map(({ port }) => `${host}:${port}`).join();
    const redisUrl = `redis${tls ? "s" : ""}${form}://${credentials}${addresses}${path}`;
    return {
      settings: {
        redisUrl,
        ...(tls && { redisCaFile: certificate }),
        ...(password && form === "+sentinel" && { redisSentinelPassword: password }),
      },
      settled: async () => {},
      async stop() {
        await Promise.all(started.map((server) => server.stop()));
        rmSync(folder, { recursive: true, force: true });
      },
    };
  }
  return { start, describe };
}

async function withRole(servers, role) {
  const roles = await Promise.all(servers.map((server) => server.call("role").catch(() => [])));
  return servers.filter((_, index) => roles[index][0] === role);
}

function replicasAreLevel(servers, count) {
  return until(async () => {
    const infos = await Promise.all(servers.map((server) => server.call("info", "replication")));
    return infos.filter((info) => info.includes("master_link_status:up")).length === count;
  });
}

async function until(check) {
  for (let attempt = 0; attempt < 600; attempt++) {
    if (await check().catch(() => false)) return;
    await sleep(100);
  }
  throw new Error(`Redis never came to this: ${check}`);
}
