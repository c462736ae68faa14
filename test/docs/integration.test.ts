import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { secrets } from "../support/api.ts";
import { watch } from "../support/processes.ts";
import { stackForTest } from "../support/sites.ts";

const checkout = new URL("../../", import.meta.url);
const page = readFileSync(new URL("docs/integration.md", checkout), "utf8");
const program = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), ([, block]) => block).join("\n");

test("the guide's program runs to its end, and prints what its comments say", async () => {
  const { api, nodes } = await stackForTest({ trustProxy: "127.0.0.1" });
  const promised = Array.from(program.matchAll(/console\.log\(.*; \/\/ (.*)/g), ([, text]) => text);
  // The package's name leads to the last build, which may be older than the source.
  const source = program.replace("rushgate/client", new URL("src/client/index.ts", checkout).href);
  const env = {
    RUSHGATE_URL: nodes[0].url,
    RUSHGATE_JWT_SECRET: secrets.jwtSecret,
    RUSHGATE_ADMIN_KEY: secrets.adminKey,
  };

  const args = ["--import", "tsx", "--input-type=module", "--eval", source];
  const run = await watch(spawn(process.execPath, args, { cwd: fileURLToPath(checkout), env }))
    .ended;

  expect(run).toMatchObject({ code: 0, stderr: "" });
  expect(run.stdout.trim().split("\n")).toEqual(promised);
  expect(await api.all("/orders")).toContainEqual(
    expect.objectContaining({ userId: "user-1", status: "confirmed" }),
  );
});
