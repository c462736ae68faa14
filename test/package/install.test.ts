import { spawn } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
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

async function expectPageToBeServed(api, path) {
  const { status, headers, body } = await api.send("GET", path);
  const policy = headers["content-security-policy"];

  expect(status, path).toBe(200);
  expect(headers).toMatchObject({
    "content-type": expect.stringMatching(/^text\/html/),
    "cache-control": "no-cache",
  });
  expect(policy.split(/; ?/)).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"]),
  );
  expect(policy).not.toMatch(/unsafe|https?:|\*/);
  const assets = Array.from(body.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g), ([, url]) => url);
  expect(assets).toContainEqual(expect.stringMatching(/\.js$/));
  for (const asset of assets) {
    expect(asset).toMatch(new RegExp(`^${path}assets/.+-[\\w-]{8}\\.(js|css)$`));
    const answer = await api.send("GET", asset);
    expect(answer.status, asset).toBe(200);
    expect(answer.headers["cache-control"]).toMatch(/public.*max-age=\d{8}.*immutable/);
  }
}

const programUsingTheClient = `
import { type Order, RushgateClient } from "rushgate/client";

const client = new RushgateClient({ baseUrl: "http://127.0.0.1" });
const result = await client.placeOrder("id", { lines: [{ item: "black", quantity: 1 }] });
export const told: Order | string = result.ok ? result.data : result.problem.code;
// @ts-expect-error There is no such route.
await client.get("/v1/nothing");
// @ts-expect-error A line needs a quantity.
await client.placeOrder("id", { lines: [{ item: "black" }] });
`;

async function expectClientToImportAndTypeCheck(project) {
  const node = (...args) => watch(spawn(process.execPath, args, { cwd: project })).ended;
  const script = 'console.log(typeof (await import("rushgate/client")).RushgateClient)';
  const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", types: [] };
  writeFileSync(join(project, "app.mts"), programUsingTheClient);
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));

  expect(await node("--input-type=module", "-e", script)).toMatchObject({ stdout: "function\n" });
  expect(await node(compiler)).toMatchObject({ code: 0, stdout: "" });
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
  for (const page of ["/", "/console/"]) await expectPageToBeServed(api, page);
  demo.child.kill("SIGTERM");
  expect(await demo.ended).toMatchObject({ code: 0, stderr: "" });
}

test("installed from a packed tarball, the demo runs and takes an order", async () => {
  const project = aProject();
  await npm(fileURLToPath(checkout), "pack", "--pack-destination", project);
  const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));

  await install(project, join(project, tarball));

  await expectDemoToTakeAnOrder(project);
  await expectClientToImportAndTypeCheck(project);
  // The demo runs without Redis, so it would not miss these.
  expect(readdirSync(join(project, "node_modules/rushgate/dist/gate/redis/lua"))).toEqual(
    readdirSync(new URL("src/gate/redis/lua", checkout)),
  );
});

test("installed from a git URL, the demo runs and takes an order", async () => {
  const project = aProject();

  await install(project, `git+${checkout.href.replace(/\/$/, "")}`);

  await expectDemoToTakeAnOrder(project);
  await expectClientToImportAndTypeCheck(project);
});
