// Joins the compiled server into a few files. Node takes over a second to load some 1,600 small
// modules, and each thread of a node loads its own.
import { readdirSync } from "node:fs";
import { relative, sep } from "node:path";
import { build } from "vite";

/** These are a hundred files or more each, and depend on nothing. Other packages load as installed. */
const bundledPackages = ["typebox", "kysely", "validator", "libphonenumber-js"];

/** For a program that starts a node by itself. It must then import nothing else from dist/. */
const library = {
  "bundle/start-node": "dist/start-node.js",
  "bundle/settings": "dist/runtime/config/settings.js",
  "bundle/choose-dialect": "dist/store/dialects/choose-dialect.js",
};

/** A module finds Lua scripts, pictures and threads from where it was compiled to. */
const keepOwnUrl = {
  name: "keep-own-url",
  transform: {
    filter: { code: "import.meta." },
    handler(code, id) {
      if (/import\.meta\.(dir|file)name/.test(code))
        this.error("Use import.meta.url, which is the only path that bundling keeps.");
      // Every file that the bundle writes is one folder below dist/.
      const path = JSON.stringify(`../${relative("dist", id).replaceAll(sep, "/")}`);
      return code.replaceAll("import.meta.url", `new URL(${path}, import.meta.url).href`);
    },
  },
};

/** Replaces the programs in dist/, and leaves the other modules there for the tests to import. */
export async function bundleServer() {
  const threads = readdirSync("dist/threads").filter((file) => file.endsWith("-thread.js"));
  const programs = ["cli/main.js", ...threads.map((file) => `threads/${file}`)];
  const input = Object.fromEntries(programs.map((file) => [file.slice(0, -3), `dist/${file}`]));
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [keepOwnUrl],
    ssr: { noExternal: bundledPackages },
    build: {
      ssr: true,
      target: "esnext",
      outDir: "dist",
      emptyOutDir: false,
      rolldownOptions: {
        input: { ...input, ...library },
        output: {
          entryFileNames: "[name].js",
          chunkFileNames: "bundle/[name]-[hash].js",
          keepNames: true,
        },
      },
      license: { fileName: "bundle/LICENSES.md" },
    },
  });
}
