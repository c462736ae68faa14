import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { Argument, Command, Option } from "commander";
import type { Refusal } from "../core/refusal.ts";
import { kinds } from "../kinds/index.ts";
import { withSettings } from "../ops/setting-options.ts";
import { readStoredSecrets } from "../runtime/config/secrets.ts";
import { parseSettings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";
import type { Imported, Progress } from "../sheets/imports/run-import.ts";

interface Line {
  readonly progress?: Progress;
  readonly result?: Imported;
  readonly problem?: Refusal;
}

export const importCommand = withSettings(new Command("import"), [
  "host",
  "port",
  "dataDir",
  "adminKey",
])
  .description("send a CSV or xlsx file to a running node; exit 1 if the file is refused")
  .argument("<campaign-id>")
  .addArgument(
    new Argument("<what>").choices([
      ...new Set(kinds.all.flatMap(({ imports }) => Object.keys(imports))),
    ]),
  )
  .argument("[file]", "left out with --template")
  .addOption(
    new Option("--url <value>", "the node's address, if it is not this machine's").env(
      "RUSHGATE_URL",
    ),
  )
  .option("--dry-run", "check the file and show the first rows as read, changing nothing")
  .option("--encoding <name>", "of a CSV file, such as big5, if it is not the region's usual one")
  .option("--sheet <name>", "of a workbook that has several")
  .addOption(
    new Option("--template <language>", "print an empty sheet to fill in").choices(["en", "zh-CN"]),
  )
  .action(async (campaignId: string, what: string, file: string | undefined, options) => {
    const {
      host,
      port,
      dataDir,
      adminKey = readStoredSecrets(dataDir)?.adminKey,
    } = parseSettings(options);
    if (!adminKey)
      throw new SetupError(
        "Set RUSHGATE_ADMIN_KEY to an API key, or RUSHGATE_DATA_DIR to the node's folder.",
      );
    if (!file && !options.template) throw new SetupError("Name the file to import.");
    const base =
      options.url?.replace(/\/+$/, "") ??
      `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
    const given = {
      dryRun: options.dryRun,
      encoding: options.encoding,
      sheet: options.sheet,
      language: options.template,
    };
    const query = new URLSearchParams(
      Object.entries(given).filter(([, value]) => value !== undefined),
    );
    const path = `/v1/admin/campaigns/${encodeURIComponent(campaignId)}/import/${what}${options.template ? "/template" : ""}`;
    const body =
      file && !options.template ? await readFile(file).catch(cannot(`read ${file}`)) : undefined;
    const response = await fetch(`${base}${path}?${query}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${adminKey}`, accept: "application/x-ndjson" },
      body,
    }).catch(cannot(`reach ${base}. Start \`rushgate serve\`, or give --url`));
    if (!response.ok) throw new SetupError(await explain(response));
    if (body) await follow(response);
    else process.stdout.write(Buffer.from(await response.arrayBuffer()));
  });

function cannot(
  what: string,
): (error: Error & { code?: string; cause?: { code?: string } }) => never {
  return (error) => {
    throw new SetupError(`Cannot ${what} (${error.code ?? error.cause?.code ?? error.message}).`);
  };
}

async function explain(response: Response): Promise<string> {
  const isProblem = response.headers.get("content-type")?.includes("problem+json");
  return isProblem
    ? ((await response.json()) as Refusal).detail
    : `The server answered ${response.status}.`;
}

async function follow({ body }: Response): Promise<void> {
  for await (const text of createInterface(Readable.from(body ?? []))) {
    const { progress, result, problem } = JSON.parse(text) as Line;
    if (progress)
      console.error(
        `${progress.stage}: ${progress.rows}${progress.of === null ? "" : ` of ${progress.of}`}`,
      );
    if (result) return showResult(result);
    if (problem) return showProblem(problem);
  }
  throw new SetupError(
    "The connection ended with no answer. See whether the rows are there before you try again.",
  );
}

function showResult({
  imported,
  dryRun,
  ignoredHeaders,
  rows,
  encoding,
  unknownPeople,
}: Imported): void {
  if (rows) console.table(rows);
  if (encoding) console.log(`Encoding: ${encoding}`);
  if (ignoredHeaders.length > 0) console.log(`Ignored columns: ${ignoredHeaders.join(", ")}`);
  if (unknownPeople?.length) console.log(`Nobody is known for rows: ${unknownPeople.join(", ")}`);
  console.log(
    dryRun
      ? `Rows that would be imported: ${imported}. Prices are shown in minor units.`
      : `Rows imported: ${imported}.`,
  );
}

function showProblem({ code, detail, errors = [] }: Refusal): void {
  for (const { row, field, message } of errors) console.error(`row ${row}: ${field} ${message}`);
  console.error(errors.length > 0 ? "Nothing was imported." : detail);
  process.exitCode = code === "invalid_file" || code === "too_large" ? 1 : 2;
}
