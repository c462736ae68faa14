import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const money = fileURLToPath(new URL("../../../src/core/money.ts", import.meta.url));

export default defineConfig({
  cacheDir: "../node_modules/.vitest",
  resolve: { alias: { "rushgate/money": money } },
  test: { include: ["*.test.ts"], unstubEnvs: true, unstubGlobals: true, testTimeout: 60_000 },
});
