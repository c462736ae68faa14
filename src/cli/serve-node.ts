import cluster from "node:cluster";
import { inspect } from "node:util";
import { ownerLinkMinutes } from "../access/identity/owner-link.ts";
import { secretsFile } from "../runtime/config/secrets.ts";
import type { Settings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";
import { childCalls, primary } from "../runtime/primary-link.ts";
import { type RunningNode, startNode } from "../start-node.ts";
import { ownerLink } from "./owner-link.ts";
import { stopOnSignal } from "./stop-on-signal.ts";

/** Runs a node in this process. As one of several, it leaves it to the primary what is said, and when. */
export async function serveNode(settings: Settings): Promise<void> {
  if (!primary) {
    const node = await startNode(settings);
    stopOnSignal(node);
    return announce(node);
  }
  try {
    const node = await startNode(settings);
    // The open channel to the primary would keep this process alive.
    const stop = (): Promise<void> => node.stop().then(() => void cluster.worker?.disconnect());
    stopOnSignal({ log: node.log.child({}, { level: "silent" }), stop });
    childCalls.announce = () => announce(node);
    void primary.started.asEvent();
  } catch (error) {
    // The primary prints the first failure, and ends this process.
    void primary.failed.asEvent(error instanceof SetupError ? error.message : inspect(error));
  }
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
