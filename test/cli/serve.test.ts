import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Api, secrets, verdict } from "../support/api.ts";
import { runCli, spawnNode } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

async function stop(node) {
  node.child.kill("SIGTERM");
  const { code, stdout, stderr } = await node.ended;
  expect(code).toBe(0);
  return stdout + stderr;
}

const get = async ({ url }, path, token) =>
  verdict(await new Api(url).send("GET", path, { token }));

test("with nothing set, secrets are generated once, kept private and never printed", async () => {
  const cwd = scratchFolder();
  const file = join(cwd, "rushgate-data", "secrets.json");

  const first = await spawnNode({}, { cwd });
  const generated = JSON.parse(readFileSync(file, "utf8"));
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(statSync(join(cwd, "rushgate-data")).mode & 0o777).toBe(0o700);
  expect(new Set(Object.values(generated)).size).toBe(3);
  const token = (await runCli(["token", "ann"], { cwd })).stdout.trim();
  let printed = await stop(first);

  const second = await spawnNode({}, { cwd });
  expect(await get(second, "/v1/admin/campaigns", generated.adminKey)).toBe("200");
  expect(await get(second, "/v1/orders", token)).toBe("200");
  printed += await stop(second);

  expect(printed).toContain("secrets.json");
  for (const secret of Object.values(generated)) {
    expect(secret.length).toBeGreaterThanOrEqual(32);
    expect(printed).not.toContain(secret);
  }
});

test("a node with other secrets refuses to start, until they are adopted", async () => {
  const original = { ...secrets, dataDir: scratchFolder(), port: "0" };
  const first = await spawnNode(original);
  const id = await new Api(first.url).sale();
  await stop(first);
  const changed = { ...original, jwtSecret: "j".repeat(32), secret: "s".repeat(32) };

  for (const [name, variable] of [
    ["jwtSecret", "RUSHGATE_JWT_SECRET"],
    ["secret", "RUSHGATE_SECRET"],
  ]) {
    const given = { ...original, [name]: changed[name] };
    const { code, stderr } = await runCli(["serve"], { given });
    expect(code).toBe(2);
    expect(stderr).toMatch(new RegExp(`${variable} .*rushgate migrate --adopt-secrets`));
    expect(stderr).not.toContain(changed[name]);
  }

  expect((await runCli(["migrate", "--adopt-secrets"], { given: changed })).code).toBe(0);

  expect(await get(await spawnNode(changed), `/v1/campaigns/${id}`)).toBe("200");
});
