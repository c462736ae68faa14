import { hash } from "node:crypto";
import { fileURLToPath } from "node:url";
import vue from "@vitejs/plugin-vue";
import { build, type Plugin, type Rolldown, type UserConfig } from "vite";

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

// Older phones, and the browsers inside apps, lag behind Vite's default.
const target = ["chrome87", "safari14", "firefox90"];

/** What the two apps' Vite configurations share. */
export function appConfig(name: "shop" | "console", base: string, port: number): UserConfig {
  return {
    root: fromRoot(`web/${name}`),
    base,
    cacheDir: fromRoot(`node_modules/.vite/${name}`),
    plugins: [vue()],
    resolve: { alias: { "rushgate/client": fromRoot("src/client/index.ts") } },
    define: { __VUE_OPTIONS_API__: false, __VUE_I18N_LEGACY_API__: false },
    build: {
      outDir: fromRoot(`dist/web/${name}`),
      emptyOutDir: true,
      target,
    },
    server: { port, proxy: { "/v1": { target: "http://127.0.0.1:3000", ws: true } } },
  };
}

/** The page, and the files that it and the chunks of these modules need. */
function filesFor(modules: RegExp, bundle: Rolldown.OutputBundle): Set<string> {
  const roots = Object.values(bundle).filter(
    (file) => file.type === "chunk" && (file.isEntry || modules.test(file.facadeModuleId ?? "")),
  );
  const names = new Set(["index.html", ...roots.map(({ fileName }) => fileName)]);
  for (const name of names) {
    const file = bundle[name];
    if (file?.type !== "chunk") continue;
    const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
    // The entry names every page of the app.
    const later = file.isEntry ? [] : file.dynamicImports;
    for (const needed of [...file.imports, ...later, ...importedCss, ...importedAssets])
      names.add(needed);
  }
  return names;
}

/**
 * Builds an app's `service-worker.ts` as `sw.js`, with the app's files as `BUILT_FILES`: all of
 * them, or those that start it and the lazily loaded modules that match `only`.
 */
export function serviceWorker(name: "shop" | "console", only?: RegExp): Plugin {
  return {
    name: "service-worker",
    async writeBundle({ dir }, bundle): Promise<void> {
      const wanted = only && filesFor(only, bundle);
      const kept = Object.values(bundle).filter(({ fileName }) => wanted?.has(fileName) ?? true);
      const files = kept.map((file) => ({
        url: file.fileName,
        // The names of assets have their hashes already.
        revision:
          file.type === "asset" && !file.fileName.startsWith("assets/")
            ? hash("sha256", file.source)
            : null,
      }));
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: { BUILT_FILES: JSON.stringify(files) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          target,
          rolldownOptions: {
            input: fromRoot(`web/${name}/service-worker.ts`),
            output: { format: "iife", entryFileNames: "sw.js" },
          },
        },
      });
    },
  };
}
