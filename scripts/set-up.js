// Makes `npm start` and `npm test` work on a fresh clone: installs if needed, then builds if needed.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { stdio: "inherit" });

const isInstalled =
  changedAt("node_modules/typescript") > 0 &&
  changedAt("node_modules/.package-lock.json") + 2000 >= changedAt("package-lock.json");
if (!isInstalled) run("npm ci --include=dev");

const builtAt = changedAt("dist/cli/main.js");
const sources = ["src", "web"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
);
if (sources.some((file) => changedAt(file) >= builtAt)) run("npm run build");
