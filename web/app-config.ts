import { hash } from "node:crypto";
import { fileURLToPath } from "node:url";
import vue from "@vitejs/plugin-vue";
import { build, type Plugin, type UserConfig } from "vite";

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

/** Builds an app's `service-worker.ts` as `sw.js`, with the app's files as `BUILT_FILES`. */
export function serviceWorker(name: "shop" | "console"): Plugin {
  return {
    name: "service-worker",
    async writeBundle({ dir }, bundle): Promise<void> {
      const files = Object.values(bundle).map((file) => ({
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
