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

test("the demo prints where its pages are, and lets each guest in as a new shopper", async () => {
  const { api, url, output } = await startDemo(scratchFolder());
  const signIn = async () => (await api.send("POST", "/v1/sign-in/guest")).body;

  const [first, second] = [await signIn(), await signIn()];

  expect(output.stdout).toContain(`${url}/\n`);
  expect(output.stdout).toContain(`${url}/console/setup#token=`);
  expect((await api.send("GET", "/v1/shop")).body.signIn.guest).toBe(true);
  expect((await api.send("GET", "/v1/me", first)).body.userId).toBe(first.userId);
  expect(second.userId).not.toBe(first.userId);
  expect((await api.send("GET", "/v1/admin/campaigns", first)).status).toBe(401);
});
