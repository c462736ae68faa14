import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test as base } from "../../../test/browser/support/fixtures.ts";
import { buildOf, readBuilt } from "./builds.js";

const types = { ".js": "text/javascript", ".css": "text/css" };

export const test = base.extend({
  /** `h5(command, flags)` starts a node, and serves the H5 build for it from another origin. */
  h5: async ({ launch }, use) => {
    const server = createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    await use(async (command = "serve", flags = []) => {
      const site = await launch(command, ["--cors-origins", origin, ...flags]);
      server.on("request", (request, response) => {
        const { pathname } = new URL(request.url, origin);
        const type = existsSync(join(buildOf("h5"), pathname)) && types[extname(pathname)];
        response.setHeader("content-type", type || "text/html");
        response.end(readBuilt("h5", type ? pathname : "index.html", site.url));
      });
      return { site, origin };
    });
    server.close().closeAllConnections();
  },
});

export async function publishBoard(site, items, terms = {}) {
  const { id } = await site.admin("POST", "/campaigns", {
    kind: "tasks",
    title: "Deliveries",
    currency: "CNY",
    timeZone: "Asia/Shanghai",
    perUserLimit: 5,
    items,
    ...terms,
  });
  await site.admin("POST", `/campaigns/${id}/publish`);
  return id;
}

export async function historyOf(site, board, key) {
  const path = `/campaigns/${board}/items/${encodeURIComponent(key)}/history`;
  return (await site.admin("GET", path)).data;
}
