import { accessSync, constants, existsSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { kinds } from "../kinds/index.ts";
import type { Findings, Plan } from "../ops/rehearsal/figures.ts";
import { crowdLimits } from "../ops/rehearsal/limits.ts";
import type { Target } from "../ops/rehearsal/operator-api.ts";
import { renderReport } from "../ops/rehearsal/report/page.ts";
import { headlinesOf } from "../ops/rehearsal/report/summary.ts";
import { warningsOf } from "../ops/rehearsal/report/warnings.ts";
import { Terminal } from "../ops/rehearsal/terminal.ts";
import { withSettings } from "../ops/setting-options.ts";
import { readStoredSecrets } from "../runtime/config/secrets.ts";
import { parseSettings, type Settings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";

const usualShoppersPerSecond = 2000;

export const rehearseCommand = withSettings(new Command("rehearse"), [
  "host",
  "port",
  "dataDir",
  "adminKey",
  "jwtSecret",
])
  .description("send a simulated crowd at a hidden copy of a campaign; exit 1 if its audit fails")
  .argument("<campaign-id>", "a draft or a published campaign, which is left as it is")
  .option("--url <value>", "your deployment's address, if not this machine's loopback", toBaseUrl)
  .addOption(bounded("shoppers", 1, "how many people come").default(10_000))
  .addOption(
    bounded("seconds", 0, `over how long they come; by default ${usualShoppersPerSecond} a second`),
  )
  .addOption(bounded("patience", 1, "seconds after that until the crowd is stopped").default(120))
  .addOption(bounded("connections", 1, "HTTP connections that they share").default(256))
  .addOption(bounded("live", 0, "WebSockets held for the whole run").default(100))
  .option("--report <file>", "where the report goes; by default rehearsal-<time>.html")
  .action(async (campaignId: string, options) => {
    const target = targetOf(parseSettings(options), options.url);
    const { shoppers, patience, connections, live } = options;
    const { seconds = Math.ceil(shoppers / usualShoppersPerSecond) } = options;
    const plan: Plan = { shoppers, seconds, patience, connections, live };
    const time = new Date().toISOString().replace(/[-:]|\.\d+/g, "");
    const file = resolve(options.report ?? `rehearsal-${time}.html`);
    requireWritable(file);

    const audience = new Terminal(process.stderr, shoppers);
    const stopping = new AbortController();
    // npm forwards a signal that we also got directly. Repeats are ignored, so the copy is still deleted.
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopping.abort());
    // No other command should pay for loading the crowd's HTTP client.
    const { rehearse } = await import("../ops/rehearsal/rehearse.ts");
    const findings = await rehearse({
      kinds,
      target,
      campaignId,
      plan,
      audience,
      signal: stopping.signal,
    });

    print(findings);
    await writeFile(file, renderReport(findings)).catch((error) => cannotWrite(file, error.code));
    console.log(`Report: ${file}`);
    if (!findings.audit?.ok) process.exitCode = findings.audit ? 1 : 2;
  });

function bounded(name: keyof typeof crowdLimits, min: number, meaning: string): Option {
  const max = crowdLimits[name];
  return new Option(`--${name} <number>`, `${meaning} (at most ${max})`).argParser((text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  });
}

function toBaseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/+$/, "");
  throw new InvalidArgumentError("It must be an http or https address, with no password or query.");
}

/** The target is on loopback unless --url is given. No setting can point the crowd at another machine. */
function targetOf(settings: Settings, url: string | undefined): Target {
  const { host, port, dataDir } = settings;
  const adminKey = settings.adminKey ?? readStoredSecrets(dataDir)?.adminKey;
  const jwtSecret = settings.jwtSecret ?? readStoredSecrets(dataDir)?.jwtSecret;
  if (!adminKey || !jwtSecret) {
    throw new SetupError(
      "Set RUSHGATE_ADMIN_KEY and RUSHGATE_JWT_SECRET, or RUSHGATE_DATA_DIR to the node's folder.",
    );
  }
  const isLoopback = /^(localhost|127(\.\d{1,3}){3})$/.test(host);
  const loopback = isLoopback ? host : host.includes(":") ? "[::1]" : "127.0.0.1";
  return { url: url ?? `http://${loopback}:${port}`, adminKey, jwtSecret };
}

/** Checked before the run, so that a bad path does not lose the report. */
function requireWritable(file: string): void {
  try {
    accessSync(existsSync(file) ? file : `${dirname(file)}/`, constants.W_OK);
  } catch (error) {
    cannotWrite(file, (error as NodeJS.ErrnoException).code);
  }
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) cannotWrite(file, "EISDIR");
}

function cannotWrite(file: string, code: string | undefined): never {
  throw new SetupError(`Cannot write ${file} (${code}). Give another --report.`);
}

function print(findings: Findings): void {
  for (const { label, value, detail } of headlinesOf(findings))
    console.log(`${label}: ${value} (${detail})`);
  for (const problem of findings.audit?.problems ?? []) console.log(`  ${problem}`);
  for (const warning of warningsOf(findings)) console.log(`WARNING: ${warning}`);
}
