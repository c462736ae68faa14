import { createHmac } from "node:crypto";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { secrets } from "../support/api.ts";
import { runCli } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

const given = { jwtSecret: secrets.jwtSecret };

test("token prints an HS256 token with the claims asked for, and nothing else", async () => {
  const options = ["--seconds", "60", "--name", "Ann", "--level", "3", "--tags", "vip", "staff"];
  options.push("--email", "ann@example.com", "--phone", "13800138000", "--locale", "en-GB");

  const { code, stdout } = await runCli(["token", "用户 1", ...options], { given });

  expect(code).toBe(0);
  const [header, payload, signature] = stdout.trimEnd().split(".");
  const signer = createHmac("sha256", secrets.jwtSecret).update(`${header}.${payload}`);
  expect(signature).toBe(signer.digest("base64url"));
  const claims = JSON.parse(Buffer.from(payload, "base64url").toString());
  expect(claims).toMatchObject({ sub: "用户 1", name: "Ann", level: 3, tags: ["vip", "staff"] });
  expect(claims).toMatchObject({ email: "ann@example.com", phone: "13800138000", locale: "en-GB" });
  expect(claims.exp - claims.iat).toBe(60);
});

test("token makes up no secret, since no node would accept it", async () => {
  const cwd = scratchFolder();

  const { code, stdout, stderr } = await runCli(["token", "ann"], { cwd });

  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain("RUSHGATE_JWT_SECRET");
  expect(readdirSync(cwd)).toEqual([]);
});

test.each([
  ["a user id that is too long", ["u".repeat(129)], "128"],
  ["a life of no time", ["ann", "--seconds", "0"], "--seconds"],
  ["an address that a node would ignore", ["ann", "--email", "ann"], "--email"],
  ["a number of another region", ["ann", "--phone", "+85251234567"], "PHONE_REGIONS"],
])("token refuses %s", async (_, args, cause) => {
  expect(await runCli(["token", ...args], { given })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
