#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { SetupError } from "../runtime/config/setup-error.ts";
import { version } from "../runtime/config/version.ts";

// Exit code 1 is kept for a mismatch, and a file that is refused.
const couldNotRun = 2;

const commands = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./serve.ts")).serveCommand],
  ["demo", async () => (await import("./demo.ts")).demoCommand],
  ["migrate", async () => (await import("./migrate.ts")).migrateCommand],
  ["audit", async () => (await import("./audit.ts")).auditCommand],
  ["repair", async () => (await import("./repair.ts")).repairCommand],
  ["rehearse", async () => (await import("./rehearse.ts")).rehearseCommand],
  ["backup", async () => (await import("./backup.ts")).backupCommand],
  ["restore", async () => (await import("./restore.ts")).restoreCommand],
  ["import", async () => (await import("./import.ts")).importCommand],
  ["token", async () => (await import("./token.ts")).tokenCommand],
  ["reset-password", async () => (await import("./reset-password.ts")).resetPasswordCommand],
]);

const program = new Command("rushgate")
  .description("Hands out scarce things to a crowd, and never more than there are.")
  .version(version)
  .exitOverride();

// Loading the server takes a second, so a command that is named loads only itself.
const name = process.argv[2] ?? "";
if (!commands.has(name)) {
  const { kinds } = await import("../kinds/index.ts");
  for (const [own, load] of kinds.all.flatMap(({ commandLine = {} }) =>
    Object.entries(commandLine),
  ))
    commands.set(own, () => load(kinds));
}
const named = commands.get(name);
for (const load of named ? [named] : commands.values()) {
  program.addCommand((await load()).exitOverride());
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof SetupError) console.error(`rushgate: ${error.message}`);
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : couldNotRun;
}
