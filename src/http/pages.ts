import { fileURLToPath } from "node:url";
import helmet from "@fastify/helmet";
import serveStatic from "@fastify/static";
import type { FastifyReply } from "fastify";
import type { App } from "./create-app.ts";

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

/** Serves the shop at `/` and the console at `/console`. */
export async function servePages(scope: App): Promise<void> {
  await scope.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives },
    // WeChat's H5 payment refuses a browser that does not say which site sent it.
    referrerPolicy: { policy: "strict-origin" },
    frameguard: { action: "deny" },
    // Whether a whole domain is HTTPS-only is for whoever runs the proxy to say.
    strictTransportSecurity: false,
  });
  await scope.register(serveStatic, { root: built, serve: false, preCompressed: true });

  const hidden = { schema: { hide: true } };
  for (const [prefix, app] of [
    ["", "shop"],
    ["/console", "console"],
  ] as const) {
    const sendPage = (reply: FastifyReply): FastifyReply =>
      reply
        .header("cache-control", "no-cache")
        .sendFile(`${app}/index.html`, { cacheControl: false });

    // Their names carry a hash of their content.
    scope.get<{ Params: { file: string } }>(
      `${prefix}/assets/:file`,
      hidden,
      ({ params }, reply) =>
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
}
