import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import helmet from "@fastify/helmet";
import serveStatic from "@fastify/static";
import type { FastifyReply } from "fastify";
import validator from "validator";
import { isOutage } from "../store/store-error.ts";
import type { App } from "./create-app.ts";
import type { Services } from "./services.ts";

// The same folder whether this file runs from src/ or from dist/.
const built = fileURLToPath(new URL("../../dist/web", import.meta.url));

const self = ["'self'"];
const none = ["'none'"];

/** No inline script or style, nothing from another host, and no framing. */
const directives = {
  "default-src": none,
  "script-src": self,
  // The door's QR decoder starts its worker from a blob, which only our own script can make.
  "worker-src": ["blob:"],
  "style-src": self,
  "connect-src": self,
  "img-src": [...self, "data:", "blob:"],
  "font-src": [...self, "data:"],
  "form-action": self,
  "base-uri": none,
  "frame-ancestors": none,
};

/** It also reports to WeChat by loading a picture, which stays forbidden: sharing does not need it. */
const wechatScript = "https://res.wx.qq.com/open/js/jweixin-1.6.0.js";

/** GeeTest's main and backup hosts. Its widget loads scripts, styles and pictures from them. */
const geetestHosts = [
  "https://static.geetest.com",
  "https://gcaptcha4.geetest.com",
  "https://static.geevisit.com",
  "https://gcaptcha4.geevisit.com",
  "https://gcaptcha4.gsensebot.com",
];

type Directives = Record<string, string[]>;

/** The shop's policy lets in only the outside services that are set up. */
function shopDirectives({ wechatAppSecret, geetestId }: Services["settings"]): Directives {
  const scripts = wechatAppSecret ? [...self, wechatScript] : self;
  // WeChat's bridge, which pays and shares, can speak to its app through frames of this scheme.
  const base = { ...directives, "frame-src": wechatAppSecret ? ["weixin:"] : none };
  if (!geetestId) return { ...base, "script-src": scripts };
  return {
    ...base,
    "script-src": [...scripts, ...geetestHosts],
    // The widget also writes styles into the page.
    "style-src": [...self, "'unsafe-inline'", ...geetestHosts],
    "connect-src": [...self, ...geetestHosts],
    "img-src": [...directives["img-src"], ...geetestHosts],
    "font-src": [...directives["font-src"], ...geetestHosts],
    // For its spoken challenge.
    "media-src": geetestHosts,
  };
}

const hidden = { schema: { hide: true } };

/** Serves the shop at `/` and the console at `/console`, each under a content policy of its own. */
export async function servePages(
  app: App,
  services: Services,
  addToShop: (shop: App) => Promise<void>,
): Promise<void> {
  await app.register(async (shop: App) => {
    await serveApp(shop, "", "shop", shopDirectives(services.settings));
    await addToShop(shop);
  });
  await app.register((scope: App) => serveApp(scope, "/console", "console", directives));
}

async function serveApp(
  scope: App,
  prefix: string,
  app: string,
  policy: Directives,
): Promise<void> {
  await scope.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: policy },
    // WeChat's H5 payment refuses a browser that does not say which site sent it.
    referrerPolicy: { policy: "strict-origin" },
    frameguard: { action: "deny" },
    // Whether a whole domain is HTTPS-only is for whoever runs the proxy to say.
    strictTransportSecurity: false,
  });
  await scope.register(serveStatic, { root: built, serve: false, preCompressed: true });

  const sendPage = (reply: FastifyReply): FastifyReply =>
    reply
      .header("cache-control", "no-cache")
      .sendFile(`${app}/index.html`, { cacheControl: false });

  // Their names carry a hash of their content.
  scope.get<{ Params: { file: string } }>(`${prefix}/assets/:file`, hidden, ({ params }, reply) =>
    /^\w[\w.-]*$/.test(params.file)
      ? reply.sendFile(`${app}/assets/${params.file}`, { maxAge: "1y", immutable: true })
      : reply.callNotFound(),
  );
  for (const path of new Set([prefix || "/", `${prefix}/`])) {
    scope.get(path, hidden, (_request, reply) => sendPage(reply));
  }
  // The apps route for themselves, so any other address that a browser opens gets the page.
  scope.get(`${prefix}/*`, hidden, ({ url, headers }, reply) =>
    !url.startsWith("/v1/") && headers.accept?.includes("text/html")
      ? sendPage(reply)
      : reply.callNotFound(),
  );
}

/** The shop's page with Open Graph tags, for chat apps that read a link without running it. */
export async function sendShopPage(
  reply: FastifyReply,
  preview: Promise<Record<string, string | undefined>>,
): Promise<string> {
  const properties = await preview.catch((error) => {
    // The page can say for itself that the database is away, and try again.
    if (isOutage(error)) return {};
    throw error;
  });
  const page = await readFile(`${built}/shop/index.html`, "utf8");
  const tags = Object.entries(properties).map(([name, text]) =>
    text ? `<meta property="og:${name}" content="${validator.escape(text)}">` : "",
  );
  reply.header("cache-control", "no-cache").type("text/html; charset=utf-8");
  // As a plain replacement, a `$&` in someone's title would be taken for a pattern.
  return page.replace("</head>", (end) => tags.join("") + end);
}
