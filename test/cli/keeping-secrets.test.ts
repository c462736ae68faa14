import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { secrets } from "../support/api.ts";
import { runCli } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

test("adopting secrets never invents one, and the database is its owner's alone", async () => {
  const dataDir = scratchFolder();

  const { code, stderr } = await runCli(["migrate", "--adopt-secrets"], {
    given: { dataDir, jwtSecret: secrets.jwtSecret },
  });

  expect(code).toBe(2);
  expect(stderr).toContain("RUSHGATE_SECRET");
  expect(readdirSync(dataDir)).not.toContain("secrets.json");
  expect(statSync(join(dataDir, "rushgate.sqlite")).mode & 0o777).toBe(0o600);
});

test("a password that was not percent-encoded is met with that remedy", () => {
  expect(() => parseSettings({ redisUrl: "redis://:pa%ss@localhost" })).toThrow(
    /RUSHGATE_REDIS_URL.*percent-encoded/,
  );
  expect(parseSettings({ redisUrl: "redis://:pa%25ss@localhost" }).redisUrl).toContain("pa%25ss");
});
