// Makes `npm start` and `npm test` work on a fresh clone: installs if needed, then builds if needed.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const isInstalled =
  changedAt("node_modules/typescript") > 0 &&
  changedAt("node_modules/.package-lock.json") + 2000 >= changedAt("package-lock.json");
if (!isInstalled) execSync("npm ci --include=dev", { stdio: "inherit" });

await import("./build.js");
