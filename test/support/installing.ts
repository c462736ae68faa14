import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect } from "vitest";
import { Api } from "./api.ts";
import { watch } from "./processes.ts";
import { scratchFolder } from "./scratch-folder.ts";

export const checkout = new URL("../..", import.meta.url);

export function aProject() {
  const folder = scratchFolder();
  const manifest = { private: true, allowScripts: { "better-sqlite3": true } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  return folder;
}

export async function npm(cwd, ...args) {
  const { code, stdout, stderr } = await watch(spawn("npm", args, { cwd })).ended;
  expect(code, stdout + stderr).toBe(0);
}

export async function install(project, source, ...flags) {
  await npm(project, "install", "--prefix", project, "--no-audit", "--no-fund", ...flags, source);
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

export async function expectClientToImportAndTypeCheck(project) {
  const node = (...args) => watch(spawn(process.execPath, args, { cwd: project })).ended;
  const script = 'console.log(typeof (await import("rushgate/client")).RushgateClient)';
  const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", types: [] };
  writeFileSync(join(project, "app.mts"), programUsingTheClient);
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));

  expect(await node("--input-type=module", "-e", script)).toMatchObject({ stdout: "function\n" });
  expect(await node(compiler)).toMatchObject({ code: 0, stdout: "" });
}

/** It takes a thread and fonts that nothing else loads. */
async function expectTicketsToPrint(api, token) {
  const admin = async (method, path, body) =>
    (await api.send(method, `/v1/admin${path}`, { token, body })).body;
  const { data } = await admin("GET", "/campaigns?kind=ticketing&search=opening");
  const lines = [{ item: "standing", quantity: 1 }];
  const { no } = await admin("POST", `/campaigns/${data[0].id}/complimentary`, { lines });

  expect(await admin("GET", `/orders/${no}/tickets.pdf`)).toMatch(/^%PDF.*NotoSansSC/s);
}

export async function expectDemoToTakeAnOrder(project) {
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
  await expectTicketsToPrint(api, (await demo.printed(/ADMIN_KEY=(\S+)/))[1]);
  demo.child.kill("SIGTERM");
  expect(await demo.ended).toMatchObject({ code: 0, stderr: "" });
}
