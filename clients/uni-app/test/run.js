// Installs this package if needed, checks it, builds its targets, and tests what was built.
// Vitest, Playwright and the server come from the main install. Run it from the repository's root.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { buildOf, placeholderUrl } from "./builds.js";

const folder = "clients/uni-app";
const changedAt = (path) =>
  statSync(resolve(folder, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command, cwd = ".", env = {}) =>
  execSync(command, { cwd, env: { ...process.env, ...env }, stdio: "inherit" });

if (changedAt("node_modules/.package-lock.json") + 2000 < changedAt("package-lock.json"))
  run("npm ci --include=dev --no-audit --no-fund", folder);
run("npm run check", folder);
run(`npx vitest run --root ${folder}/test`);
// No test runs the App's build, so it is made only on request.
const targets = ["h5", "mp-weixin", ...(process.argv.includes("--all-targets") ? ["app"] : [])];
for (const target of targets) {
  const env = { VITE_RUSHGATE_URL: placeholderUrl, UNI_OUTPUT_DIR: buildOf(target) };
  run(`npm run build:${target}`, folder, env);
}
run(`npx playwright test --config ${folder}/test`);
