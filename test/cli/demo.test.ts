import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { secrets } from "../support/api.ts";
import { startDemo } from "../support/demo.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

test("the demo keeps to its own folder and secrets, whatever a real node's are", async () => {
  const [cwd, dataDir] = [scratchFolder(), scratchFolder()];

  const demo = await startDemo(cwd, { ...secrets, dataDir, databaseUrl: "not even a URL" });

  expect(demo.campaigns.length).toBeGreaterThan(1);
  expect(readdirSync(dataDir)).toEqual([]);
  expect(readdirSync(cwd)).toEqual(["rushgate-demo"]);
  expect(readdirSync(join(cwd, "rushgate-demo"))).toContain("secrets.json");
  expect(demo.output.stdout).not.toContain(secrets.adminKey);
});
