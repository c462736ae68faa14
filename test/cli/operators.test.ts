import { expect, test } from "vitest";
import { Api, secrets, verdict } from "../support/api.ts";
import {
  addKey,
  addOperator,
  browserOf,
  password,
  signIn,
  signInAsNew,
  trySignIn,
} from "../support/operators.ts";
import { runCli, spawnNode } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { stackForTest } from "../support/sites.ts";

async function outputOf(node) {
  node.child.kill("SIGTERM");
  const { stdout, stderr } = await node.ended;
  return stdout + stderr;
}

test("the owner's link is printed until there is an operator, and no credential ever is", async () => {
  const given = { ...secrets, dataDir: scratchFolder(), publicUrl: "https://shop.example.com" };
  const first = await spawnNode(given);
  const api = new Api(first.url);
  const [, token] = await first.printed(
    /https:\/\/shop\.example\.com\/console\/setup#token=([\w.]+)"/,
  );

  const body = { token, username: "olga", name: "Olga", password };
  const { cookie, csrfToken } = browserOf(
    api,
    await api.send("POST", "/v1/console/owner", { body }),
  );
  const { key } = await addKey(api, ["log:read"]);
  await trySignIn(api, "olga", "a mistyped password");

  const printed = await outputOf(first);
  for (const secret of [password, "mistyped", cookie.split("=")[1], csrfToken, key]) {
    expect(printed).not.toContain(secret);
  }
  const second = await spawnNode(given);
  await signIn(new Api(second.url), "olga");
  expect(await outputOf(second)).not.toContain("#token=");
});

test("reset-password gives a new password beside a running node, and ends the old sessions", async () => {
  const { api, given } = await stackForTest();
  const olga = await signInAsNew(api, "olga", "owner");

  const { code, stdout } = await runCli(["reset-password", "OLGA"], { given });

  const [, fresh] = /is: (\S{16,})\n/.exec(stdout);
  expect(code).toBe(0);
  expect(verdict(await olga.send("GET", "/v1/admin/log"))).toBe("401 unauthenticated");
  expect(verdict(await trySignIn(api, "olga"))).toBe("401 unauthenticated");
  expect((await signIn(api, "olga", fresh)).operator).toEqual(olga.operator);
  const log = await api.all("/log");
  expect(log.filter(({ action }) => action === "resetPassword")).toMatchObject([
    { actor: { kind: "command_line" }, target: olga.operator.id },
  ]);
  expect(JSON.stringify(log)).not.toContain(fresh);
});

test("reset-password for an unknown name exits 2, and says who there is", async () => {
  const { api, given } = await stackForTest();
  await addOperator(api, "olga", "owner");

  const run = await runCli(["reset-password", "nobody"], { given });

  expect(run).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("olga") });
});
