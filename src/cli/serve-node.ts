import cluster from "node:cluster";
import { ownerLinkMinutes } from "../access/identity/owner-link.ts";
import { secretsFile } from "../runtime/config/secrets.ts";
import type { Settings } from "../runtime/config/settings.ts";
import { childCalls, primary } from "../runtime/primary-link.ts";
import { type RunningNode, startNode } from "../start-node.ts";
import { ownerLink } from "./owner-link.ts";
import { stopOnSignal } from "./stop-on-signal.ts";

/** Runs a node in this process. If it is one of several, the primary decides when it is announced. */
export async function serveNode(settings: Settings): Promise<void> {
  const node = await startNode(settings);
  if (!primary) {
    stopOnSignal(node);
    return announce(node);
  }
  stopOnSignal({
    // The primary logs the signal once for all.
    log: node.log.child({}, { level: "silent" }),
    // The open channel to the primary would keep this process alive.
    stop: () => node.stop().then(() => void cluster.worker?.disconnect()),
  });
  childCalls.announce = () => announce(node);
  await primary.started.asEvent();
}

async function announce(node: RunningNode): Promise<void> {
  const { url, metricsUrl, settings } = node;
  const { role, adminKey, dataDir, processes } = settings;
  const database = node.engine.store.dialect.name;
  const gate = settings.redisUrl ? "redis" : "memory";
  const facts = { url, metricsUrl, role, database, gate, processes };
  node.log.info(facts, `Rushgate is listening on ${url}`);
  if (!adminKey) node.log.info(`The admin API key is in ${secretsFile(dataDir)}`);
  const link = await ownerLink(node).catch((error: unknown) => {
    node.log.warn({ err: error }, "could not tell whether the console has an owner");
  });
  if (link)
    node.log.info(`Within ${ownerLinkMinutes} minutes, create the console's owner at ${link}`);
}
