import { ElementPlusResolver } from "unplugin-vue-components/resolvers";
import components from "unplugin-vue-components/vite";
import { mergeConfig, type Plugin } from "vite";
import { appConfig, serviceWorker } from "../app-config.ts";

/** In development the shop has a port of its own, so "View in shop" must be sent there. */
const shopRedirect: Plugin = {
  name: "shop-redirect",
  configureServer({ middlewares }): void {
    middlewares.use(({ url, headers }, response, next) => {
      if (!url?.startsWith("/campaigns/")) return next();
      const shop = new URL(url, `http://${headers.host}`);
      shop.port = "5173";
      response.writeHead(302, { location: shop.href }).end();
    });
  },
};

export default mergeConfig(appConfig("console", "/console/", 5174), {
  plugins: [
    shopRedirect,
    serviceWorker("console"),
    components({ dirs: [], dts: false, resolvers: [ElementPlusResolver()] }),
  ],
  // ECharts is one large chunk, which only the live view loads.
  build: { chunkSizeWarningLimit: 600 },
});
