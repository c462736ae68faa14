// Compiles src/ into dist/, with the Lua scripts beside the code that loads them.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [tsc, "--project", "tsconfig.build.json"], { stdio: "inherit" });
cpSync("src/gate/redis/lua", "dist/gate/redis/lua", { recursive: true });
chmodSync("dist/cli/main.js", 0o755);
