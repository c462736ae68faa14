import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Api, secrets } from "../support/api.ts";
import { spawnCli, watch } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

async function startDemo(cwd, given) {
  const demo = spawnCli(["demo"], { cwd, given: { port: "0", ...given } });
  const [, url, script] = await demo.printed(/running at (\S+).*terminal:\n(.*)\nCtrl-C/s);
  const campaigns = (await new Api(url).send("GET", "/v1/campaigns")).body.data;
  return { ...demo, script, campaigns };
}

/** Pastes the printed commands into a shell, and returns what each curl answered. */
async function paste(script) {
  const oneLineEach = 'curl() { command curl --silent --fail "$@"; echo; }';
  const env = { PATH: process.env.PATH };
  const shell = spawn("sh", ["-ec", `${oneLineEach}\n${script}`], { env });
  const { code, stdout, stderr } = await watch(shell).ended;
  expect(code, stderr).toBe(0);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("the printed commands work, and a second start adds no duplicates", async () => {
  const cwd = scratchFolder();
  const first = await startDemo(cwd);

  const [campaign, order, orders, audit] = await paste(first.script);

  expect(campaign).toMatchObject({ status: "published" });
  expect(order).toMatchObject({ campaignId: campaign.id, status: "held" });
  expect(orders.data).toEqual([order]);
  expect(audit).toEqual({ ok: true, problems: [] });
  first.child.kill("SIGINT");
  expect(await first.ended).toMatchObject({ code: 0, stderr: "" });

  const second = await startDemo(cwd);

  expect(second.campaigns).toEqual(first.campaigns);
  const [, nextOrder, bothOrders] = await paste(second.script);
  expect(bothOrders.data).toEqual([order, nextOrder]);
});

test("the demo keeps to its own folder and secrets, whatever a real node's are", async () => {
  const [cwd, dataDir] = [scratchFolder(), scratchFolder()];

  const demo = await startDemo(cwd, { ...secrets, dataDir, databaseUrl: "not even a URL" });

  expect(demo.campaigns.length).toBeGreaterThan(1);
  expect(readdirSync(dataDir)).toEqual([]);
  expect(readdirSync(cwd)).toEqual(["rushgate-demo"]);
  expect(readdirSync(join(cwd, "rushgate-demo"))).toContain("secrets.json");
  expect(demo.output.stdout).not.toContain(secrets.adminKey);
});
