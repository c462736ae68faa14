// Builds dist/: the two web apps, and the server with its Lua scripts and the SDK. A part whose
// sources have not changed is left as it is. Types are checked by `npm run check`, not here.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const recordFile = "dist/built-from.json";
const everyPartReads = ["package-lock.json", "tsconfig.json", "scripts/build.js"];
const webReads = ["web/shared", "web/app-config.ts", "web/tsconfig.json"];

/** `makes` shows that a part is still there. Its `build` may return further files that it read. */
const parts = {
  shop: { makes: "dist/web/shop", reads: ["web/shop", ...webReads], build: () => buildApp("shop") },
  console: {
    makes: "dist/web/console",
    reads: ["web/console", ...webReads],
    build: () => buildApp("console"),
  },
  server: {
    makes: "dist/cli/main.js",
    reads: ["src", "tsconfig.build.json", "tsconfig.client.json", "scripts/bundle-server.js"],
    build: buildServer,
  },
};

async function buildApp(app) {
  // Vite follows this, and with any other value bundles Vue's development build.
  process.env.NODE_ENV = "production";
  const { build } = await import("vite");
  const imported = new Set();
  const noteImports = {
    name: "note-imports",
    moduleParsed: ({ id }) => void imported.add(relative(".", id)),
  };
  await build({
    configFile: `web/${app}/vite.config.ts`,
    logLevel: "warn",
    plugins: [noteImports],
  });
  // Compressed now, so that the server spends nothing on it during a sale.
  for (const file of filesIn(`dist/web/${app}`).filter((file) =>
    /\.(html|js|css|svg)$/.test(file),
  )) {
    const content = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
    // The two levels above this one are many times slower.
    const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
    writeFileSync(`${file}.br`, brotliCompressSync(content, { params }));
  }
  return [...imported].filter((file) => file.startsWith("src"));
}

async function buildServer() {
  for (const entry of readdirSync("dist").map((name) => join("dist", name))) {
    if (![join("dist/web"), join(recordFile)].includes(entry)) rmSync(entry, { recursive: true });
  }
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  for (const project of ["tsconfig.client.json", "tsconfig.build.json"]) {
    execFileSync(process.execPath, [tsc, "--project", project, "--noCheck"], { stdio: "inherit" });
  }
  for (const folder of [
    "engine/gate/redis/lua",
    "access/fairness/redis/lua",
    "ops/demo/pictures",
  ]) {
    cpSync(`src/${folder}`, `dist/${folder}`, { recursive: true });
  }
  const { bundleServer } = await import("./bundle-server.js");
  await bundleServer();
  const { fontFiles, pathOfFont } = await import("../dist/notify/print/font-files.js");
  for (const file of Object.values(fontFiles))
    cpSync(createRequire(import.meta.url).resolve(file), pathOfFont(file));
  chmodSync("dist/cli/main.js", 0o755);
}

function filesIn(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function digestOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesIn).filter((file) => !file.endsWith(".test.ts"))) {
    hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

mkdirSync("dist", { recursive: true });
const record = existsSync(recordFile) ? JSON.parse(readFileSync(recordFile, "utf8")) : {};
const save = () => writeFileSync(recordFile, JSON.stringify(record));
for (const [name, { makes, reads, build }] of Object.entries(parts)) {
  const own = digestOf([...everyPartReads, ...reads]);
  const last = record[name];
  if (existsSync(makes) && last?.digest === own + digestOf(last?.further ?? [])) continue;
  // A build that is cut short must not pass for the last one.
  delete record[name];
  save();
  const further = (await build()) ?? [];
  record[name] = { digest: own + digestOf(further), further };
  save();
}
