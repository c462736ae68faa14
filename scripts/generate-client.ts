// Writes the SDK's types from the OpenAPI document of a real node. With --check, compares instead.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import openapiTypeScript, { astToString, type OpenAPI3 } from "openapi-typescript";
import { parseSettings } from "../src/runtime/config/settings.ts";
import { startNode } from "../src/start-node.ts";

const file = "src/client/api.generated.ts";

const dataDir = mkdtempSync(join(tmpdir(), "rushgate-openapi-"));
const settings = parseSettings({ dataDir, port: "0", logLevel: "warn" });
const node = await startNode({ ...settings, isDemo: true });
const document = (await (await fetch(`${node.url}/openapi.json`)).json()) as OpenAPI3;
await node.stop();
rmSync(dataDir, { recursive: true });

const openRoutes = Object.entries(document.paths ?? {}).flatMap(([path, operations]) =>
  Object.entries(operations)
    .filter(([, operation]) => !operation.security)
    .map(([method]) => `${method.toUpperCase()} ${path}`),
);

const source = `// Generated from the OpenAPI document by \`npm run generate\`. Do not edit.

/** Routes that take no token or key. */
export const openRoutes: readonly string[] = ${JSON.stringify(openRoutes, null, 2)};

${astToString(await openapiTypeScript(document, { defaultNonNullable: false }))}`;

if (!process.argv.includes("--check")) {
  writeFileSync(file, source);
} else if (readFileSync(file, "utf8") !== source) {
  console.error(`${file} is out of date. Run \`npm run generate\`.`);
  process.exitCode = 1;
}
