// Builds dist/: the two web apps, the server with its Lua scripts, and the SDK with its types.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

// Vite follows this, and with any other value bundles Vue's development build.
process.env.NODE_ENV = "production";

rmSync("dist", { recursive: true, force: true });

for (const app of ["shop", "console"]) {
  await build({ configFile: `web/${app}/vite.config.ts`, logLevel: "warn" });
}
// Compressed now, so that the server spends nothing on it during a sale.
for (const file of readdirSync("dist/web", { recursive: true })) {
  const path = join("dist/web", file);
  if (/\.(js|css|svg)$/.test(file))
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
}

for (const project of ["tsconfig.client.json", "tsconfig.build.json"]) {
  execFileSync(process.execPath, [tsc, "--project", project], { stdio: "inherit" });
}
for (const folder of ["gate/redis/lua", "fairness/redis/lua", "cli/demo-pictures"]) {
  cpSync(`src/${folder}`, `dist/${folder}`, { recursive: true });
}
chmodSync("dist/cli/main.js", 0o755);
