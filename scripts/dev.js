// Runs the demo from source, and both web apps on ports of their own with hot reloading.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { createServer } from "vite";

const tsx = createRequire(import.meta.url).resolve("tsx/cli");
const watch = ["watch", "--clear-screen=false", "--include", "src/**/*.lua"];
const server = spawn(process.execPath, [tsx, ...watch, "src/cli/main.ts", "demo"], {
  stdio: "inherit",
});
server.on("exit", (code) => process.exit(code ?? 0));
process.on("exit", () => server.kill());

for (const app of ["shop", "console"]) {
  const pages = await (await createServer({ configFile: `web/${app}/vite.config.ts` })).listen();
  console.log(`The ${app}, with hot reloading: ${pages.resolvedUrls.local[0]}`);
}
