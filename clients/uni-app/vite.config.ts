import { fileURLToPath } from "node:url";
import uni from "@dcloudio/vite-plugin-uni";
import { defineConfig } from "vite";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// Otherwise the compiler's update check reports this machine and the app's id to DCloud.
process.env.CI ||= "true";

export default defineConfig({
  // The plug-in is CommonJS, so its default export arrives wrapped.
  plugins: [(uni as unknown as { default: typeof uni }).default()],
  resolve: {
    alias: {
      "rushgate/client": fromHere("../../src/client/index.ts"),
      "rushgate/money": fromHere("../../src/core/money.ts"),
    },
    // The SDK's dependencies come from this package, so the main install is not needed.
    dedupe: ["js-base64", "@noble/hashes"],
  },
  // As text, this keeps esbuild from reading the server's tsconfig.json for the SDK's files.
  esbuild: { tsconfigRaw: "{}" },
  server: { fs: { allow: [fromHere("."), fromHere("../../src")] } },
  // Phones' engines do not all know private class members, which the SDK uses.
  build: { target: "es2017" },
});
