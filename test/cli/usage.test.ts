import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runCli } from "../support/processes.ts";

test("--help lists the commands", async () => {
  const { code, stdout } = await runCli(["--help"]);

  expect(code).toBe(0);
  const commands =
    "serve demo migrate audit token reset-password verify-draw verify-ballot backup restore";
  for (const command of commands.split(" ")) {
    expect(stdout).toMatch(new RegExp(`^  ${command} `, "m"));
  }
});

test("a command's --help gives each setting as a flag and a variable, and no secret", async () => {
  const given = { adminKey: "a-key-that-must-never-be-shown-to-anyone" };

  const { code, stdout } = await runCli(["serve", "--help"], { given });

  expect(code).toBe(0);
  const settings = "host port public-url data-dir database-url redis-url role jwt-secret secret";
  for (const setting of [...settings.split(" "), "admin-key", "trust-proxy"]) {
    expect(stdout).toContain(`--${setting} `);
    expect(stdout).toContain(`RUSHGATE_${setting.replace("-", "_").toUpperCase()}`);
  }
  expect(stdout).not.toContain(given.adminKey);
});

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));

  expect(await runCli(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test("a misspelt command is named, and does not exit like an audit's mismatch", async () => {
  const { code, stderr } = await runCli(["adit"]);

  expect(code).toBe(2);
  expect(stderr).toMatch(/unknown command 'adit'.*audit/s);
});
