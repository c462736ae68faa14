import { VantResolver } from "@vant/auto-import-resolver";
import components from "unplugin-vue-components/vite";
import { mergeConfig, type Plugin } from "vite";
import { appConfig, serviceWorker } from "../app-config.ts";

/** Vant embeds its icon font, and also names a copy on a CDN, which the content policy forbids. */
const withoutRemoteFont: Plugin = {
  name: "without-remote-font",
  enforce: "pre",
  transform: (code, id) =>
    /vant\/es\/icon\/index\.css/.test(id)
      ? { code: code.replace(/,\s*url\(\/\/[^)]*\)\s*format\("woff"\)/, ""), map: null }
      : null,
};

export default mergeConfig(appConfig("shop", "/", 5173), {
  plugins: [
    withoutRemoteFont,
    // The `saved` view of each kind is named so.
    serviceWorker("shop", /\/kinds\/.+\/Saved\w+\.vue$/),
    components({ dirs: [], dts: false, resolvers: [VantResolver()] }),
  ],
});
