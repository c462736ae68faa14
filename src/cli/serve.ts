import { Command } from "commander";
import { ownerLinkMinutes } from "../access/identity/owner-link.ts";
import { withSettings } from "../ops/setting-options.ts";
import { secretsFile } from "../runtime/config/secrets.ts";
import { parseSettings, settingNames } from "../runtime/config/settings.ts";
import { startNode } from "../start-node.ts";
import { ownerLink } from "./owner-link.ts";
import { stopOnSignal } from "./stop-on-signal.ts";

export const serveCommand = withSettings(new Command("serve"), settingNames)
  .description("migrate the database and run a node")
  .action(async (options) => {
    const settings = parseSettings(options);
    const node = await startNode(settings);
    stopOnSignal(node);
    const { role, adminKey, dataDir } = settings;
    const database = node.engine.store.dialect.name;
    const gate = settings.redisUrl ? "redis" : "memory";
    const { url, metricsUrl } = node;
    node.log.info({ url, metricsUrl, role, database, gate }, `Rushgate is listening on ${url}`);
    if (!adminKey) node.log.info(`The admin API key is in ${secretsFile(dataDir)}`);
    const link = await ownerLink(node).catch((error: unknown) => {
      node.log.warn({ err: error }, "could not tell whether the console has an owner");
    });
    if (link)
      node.log.info(`Within ${ownerLinkMinutes} minutes, create the console's owner at ${link}`);
  });
