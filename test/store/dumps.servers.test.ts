import { spawn } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { aBusyShop } from "../support/busy-shop.ts";
import { watch } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { redisClient, stackForTest } from "../support/sites.ts";
import { stackName } from "../support/stack.ts";
import { allowLoopback } from "../support/webhooks.ts";

const page = readFileSync(new URL("../../docs/backups.md", import.meta.url), "utf8");

/** The shell blocks under one of the page's headings. */
function commandsUnder(heading) {
  const section = page.split(/^#{2,} /m).find((text) => text.startsWith(`${heading}\n`));
  return Array.from(section.matchAll(/^```sh\n(.*?)^```/gms), ([, block]) => block);
}

test("the manual's commands dump a database during a sale, and restore a whole shop", async () => {
  const stack = await stackForTest(allowLoopback);
  const { databaseUrl, redisUrl } = stack.given;
  const { hostname, port, username, pathname } = new URL(databaseUrl);
  const cwd = scratchFolder();
  const client = `[client]\nhost=${hostname}\nport=${port}\nuser=${username}\n`;
  writeFileSync(join(cwd, "client.cnf"), client, { mode: 0o600 });
  const env = {
    PATH: process.env.PATH,
    PGHOST: hostname,
    PGPORT: port,
    PGUSER: username,
    DATABASE: pathname.slice(1),
    RESTORED: `${pathname.slice(1)}_restored`,
    RUSHGATE_REDIS_URL: redisUrl,
  };
  async function run(commands) {
    const { code, stderr } = await watch(spawn("sh", ["-euc", commands], { cwd, env })).ended;
    expect(code, stderr).toBe(0);
  }
  const [dump, restore] = commandsUnder(
    stackName === "mariadb" ? "MariaDB and MySQL" : "PostgreSQL",
  );
  const shop = await aBusyShop(stack.api);

  const before = await shop.sellDuring(() => run(dump));
  await Promise.all(stack.nodes.map((node) => node.stop()));
  await run(restore);
  if (stack.redis) {
    await run(commandsUnder("Redis")[0]);
    expect(await redisClient(stack).dbsize()).toBe(0);
  }

  const node = await stack.startNode({ ...allowLoopback, databaseUrl: `${databaseUrl}_restored` });
  await shop.expectWholeAt(node, before);
  expect(readdirSync(cwd).map((name) => statSync(join(cwd, name)).mode & 0o777)).toEqual([
    0o600, 0o600,
  ]);
});
