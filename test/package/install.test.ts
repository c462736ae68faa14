import { spawn } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { Api } from "../support/api.ts";
import { watch } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

const checkout = new URL("../..", import.meta.url);

function aProject() {
  const folder = scratchFolder();
  const manifest = { private: true, allowScripts: { "better-sqlite3": true } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  return folder;
}

async function npm(cwd, ...args) {
  const { code, stdout, stderr } = await watch(spawn("npm", args, { cwd })).ended;
  expect(code, stdout + stderr).toBe(0);
}

async function install(project, source) {
  await npm(project, "install", "--prefix", project, "--no-audit", "--no-fund", source);
}

async function expectDemoToTakeAnOrder(project) {
  const program = join(project, "node_modules", ".bin", "rushgate");
  const env = { PATH: process.env.PATH };
  const demo = watch(spawn(program, ["demo", "--port", "0"], { cwd: project, env }));
  const [, token, url, path] = await demo.printed(/TOKEN=(\S+).*curl (\S+)(\/v1\S+\/orders) \\/s);
  const api = new Api(url);

  const order = await api.send("POST", path, {
    token,
    headers: { "idempotency-key": "first" },
    body: { lines: [{ item: "black", quantity: 1 }] },
  });

  expect(order).toMatchObject({ status: 201, body: { status: "held" } });
  expect((await api.send("GET", "/docs")).status).toBe(200);
  demo.child.kill("SIGTERM");
  expect(await demo.ended).toMatchObject({ code: 0, stderr: "" });
}

test("installed from a packed tarball, the demo runs and takes an order", async () => {
  const project = aProject();
  await npm(fileURLToPath(checkout), "pack", "--pack-destination", project);
  const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));

  await install(project, join(project, tarball));

  await expectDemoToTakeAnOrder(project);
  // The demo runs without Redis, so it would not miss these.
  expect(readdirSync(join(project, "node_modules/rushgate/dist/gate/redis/lua"))).toEqual(
    readdirSync(new URL("src/gate/redis/lua", checkout)),
  );
});

test("installed from a git URL, the demo runs and takes an order", async () => {
  const project = aProject();

  await install(project, `git+${checkout.href.replace(/\/$/, "")}`);

  await expectDemoToTakeAnOrder(project);
});
