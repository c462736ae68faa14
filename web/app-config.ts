import { fileURLToPath } from "node:url";
import vue from "@vitejs/plugin-vue";
import type { UserConfig } from "vite";

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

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
      // Older phones, and the browsers inside apps, lag behind Vite's default.
      target: ["chrome87", "safari14", "firefox90"],
    },
    server: { port, proxy: { "/v1": { target: "http://127.0.0.1:3000", ws: true } } },
  };
}
