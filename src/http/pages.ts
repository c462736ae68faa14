import { fileURLToPath } from "node:url";
import type { FastifyReply } from "fastify";
import validator from "validator";
import { isOutage } from "../store/store-error.ts";
import { type BuiltApp, readBuiltApp, sendBuiltFile } from "./built-files.ts";
import type { App } from "./create-app.ts";
import { type Directives, directives, securityHeaders, shopDirectives } from "./page-headers.ts";
import type { Services } from "./services.ts";

// The same folder whether this file runs from src/ or from dist/.
const built = fileURLToPath(new URL("../../dist/web", import.meta.url));

const apps: Partial<Record<"shop" | "console", BuiltApp>> = {};
const builtApp = (name: keyof typeof apps): BuiltApp =>
  (apps[name] ??= readBuiltApp(`${built}/${name}`));

const hidden = { schema: { hide: true } };

/** Serves the shop at `/` and the console at `/console`, each under a content policy of its own. */
export async function servePages(
  app: App,
  services: Services,
  addToShop: (shop: App) => Promise<void>,
): Promise<void> {
  await app.register(async (shop: App) => {
    serveApp(shop, "", builtApp("shop"), shopDirectives(services.settings));
    await addToShop(shop);
  });
  await app.register(async (scope: App) =>
    serveApp(scope, "/console", builtApp("console"), directives),
  );
}

function serveApp(
  scope: App,
  prefix: string,
  { page, assets, rootFiles }: BuiltApp,
  policy: Directives,
): void {
  const headers = securityHeaders(policy);
  scope.addHook("onRequest", (_request, reply, proceed) => {
    reply.headers(headers);
    proceed();
  });

  scope.get<{ Params: { file: string } }>(`${prefix}/assets/:file`, hidden, ({ params }, reply) =>
    sendBuiltFile(reply, assets.get(params.file)),
  );
  for (const [name, file] of rootFiles) {
    scope.get(`${prefix}/${name}`, hidden, (_request, reply) => sendBuiltFile(reply, file));
  }
  for (const path of new Set([prefix || "/", `${prefix}/`])) {
    scope.get(path, hidden, (_request, reply) => sendBuiltFile(reply, page));
  }
  // The apps route for themselves, so any other address that a browser opens gets the page.
  scope.get(`${prefix}/*`, hidden, ({ url, headers }, reply) =>
    !url.startsWith("/v1/") && headers.accept?.includes("text/html")
      ? sendBuiltFile(reply, page)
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
  const page = builtApp("shop").page?.identity.body.toString();
  if (page === undefined) throw new Error("The shop has not been built. Run `npm run build`.");
  const tags = Object.entries(properties).map(([name, text]) =>
    text ? `<meta property="og:${name}" content="${validator.escape(text)}">` : "",
  );
  reply.header("cache-control", "no-cache").type("text/html; charset=utf-8");
  // As a plain replacement, a `$&` in someone's title would be taken for a pattern.
  return page.replace("</head>", (end) => tags.join("") + end);
}
