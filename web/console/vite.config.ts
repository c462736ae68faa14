import { ElementPlusResolver } from "unplugin-vue-components/resolvers";
import components from "unplugin-vue-components/vite";
import { mergeConfig } from "vite";
import { appConfig } from "../app-config.ts";

export default mergeConfig(appConfig("console", "/console/", 5174), {
  plugins: [components({ dirs: [], dts: false, resolvers: [ElementPlusResolver()] })],
  // ECharts is one large chunk, which only the live view loads.
  build: { chunkSizeWarningLimit: 600 },
});
