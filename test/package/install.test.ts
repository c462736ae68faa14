import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, inject, test } from "vitest";
import {
  aProject,
  checkout,
  expectClientToImportAndTypeCheck,
  expectDemoToTakeAnOrder,
  install,
  npm,
} from "../support/installing.ts";

/** Compiling the SQLite driver again takes a minute, so only a release does it. */
async function installTarball(project, tarball) {
  if (inject("isRelease")) return install(project, tarball);
  await install(project, tarball, "--ignore-scripts", "--prefer-offline");
  const driver = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";
  cpSync(new URL(driver, checkout), join(project, driver));
}

test("installed from a packed tarball, the demo runs and takes an order", async () => {
  const project = aProject();
  await npm(fileURLToPath(checkout), "pack", "--pack-destination", project);
  const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));

  await installTarball(project, join(project, tarball));

  await expectDemoToTakeAnOrder(project);
  await expectClientToImportAndTypeCheck(project);
  // The demo runs without Redis, so it would not miss these.
  expect(readdirSync(join(project, "node_modules/rushgate/dist/engine/gate/redis/lua"))).toEqual(
    readdirSync(new URL("src/engine/gate/redis/lua", checkout)),
  );
});
