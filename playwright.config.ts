import { defineConfig } from "@playwright/test";
import { findProgram } from "./test/support/services.ts";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "**/*.spec.ts",
  outputDir: "node_modules/.playwright",
  forbidOnly: true,
  fullyParallel: true,
  workers: 3,
  build: { external: ["**/dist/**"] },
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    locale: "en-US",
    launchOptions: {
      executablePath:
        process.env.CHROMIUM_PATH ??
        findProgram("chromium-headless-shell", "chromium-headless-shell"),
      args: ["--disable-quic"],
    },
  },
});
