import { inspect } from "node:util";
import { Command } from "commander";
import { withSettings } from "../ops/setting-options.ts";
import { parseSettings, settingNames } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";
import { primary } from "../runtime/primary-link.ts";
import { serveProcesses } from "./serve-processes.ts";

export const serveCommand = withSettings(new Command("serve"), settingNames)
  .description("migrate the database and run a node")
  .action(async (options) => {
    try {
      const settings = parseSettings(options);
      if (settings.processes > 1 && !primary) return await serveProcesses(settings);
      // Loaded late, so that a primary never holds the server in memory.
      const { serveNode } = await import("./serve-node.ts");
      await serveNode(settings);
    } catch (error) {
      if (!primary) throw error;
      // The primary prints the first failure, and ends this process.
      await primary.failed.asEvent(error instanceof SetupError ? error.message : inspect(error));
    }
  });
