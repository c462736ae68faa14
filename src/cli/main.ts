#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { SetupError } from "../config/setup-error.ts";
import { version } from "../config/version.ts";
import { auditCommand } from "./audit.ts";
import { backupCommand } from "./backup.ts";
import { demoCommand } from "./demo.ts";
import { importCommand } from "./import.ts";
import { migrateCommand } from "./migrate.ts";
import { rehearseCommand } from "./rehearse.ts";
import { resetPasswordCommand } from "./reset-password.ts";
import { restoreCommand } from "./restore.ts";
import { serveCommand } from "./serve.ts";
import { tokenCommand } from "./token.ts";
import { verifyDrawCommand } from "./verify-draw.ts";

// Exit code 1 is kept for a mismatch, and a file that is refused.
const couldNotRun = 2;

const program = new Command("rushgate")
  .description("Hands out scarce things to a crowd, and never more than there are.")
  .version(version)
  .exitOverride();

for (const command of [
  serveCommand,
  demoCommand,
  migrateCommand,
  auditCommand,
  verifyDrawCommand,
  rehearseCommand,
  backupCommand,
  restoreCommand,
  importCommand,
  tokenCommand,
  resetPasswordCommand,
]) {
  program.addCommand(command.exitOverride());
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof SetupError) console.error(`rushgate: ${error.message}`);
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : couldNotRun;
}
