import { Command } from "commander";
import { withSettings } from "../ops/setting-options.ts";
import { parseSettings, settingNames } from "../runtime/config/settings.ts";
import { primary } from "../runtime/primary-link.ts";
import { serveProcesses } from "./serve-processes.ts";

export const serveCommand = withSettings(new Command("serve"), settingNames)
  .description("migrate the database and run a node")
  .action(async (options) => {
    const settings = parseSettings(options);
    if (settings.processes > 1 && !primary) return serveProcesses(settings);
    // Loaded late, so that a primary never holds the server in memory.
    const { serveNode } = await import("./serve-node.ts");
    await serveNode(settings);
  });
