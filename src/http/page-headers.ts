import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from "node:http";
import { Socket } from "node:net";
import helmet from "helmet";
import type { Services } from "./services.ts";

const self = ["'self'"];
const none = ["'none'"];

/** No inline script or style, nothing from another host, and no framing. */
export const directives = {
  "default-src": none,
  "script-src": self,
  // The door's QR decoder starts its worker from a blob, which only our own script can make.
  "worker-src": [...self, "blob:"],
  "manifest-src": self,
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

export type Directives = Record<string, string[]>;

/** The shop's policy lets in only the outside services that are set up. */
export function shopDirectives({ wechatAppSecret, geetestId }: Services["settings"]): Directives {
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

/** Helmet's headers are the same for every request, so it is run once, on a response that is never sent. */
export function securityHeaders(policy: Directives): OutgoingHttpHeaders {
  const response = new ServerResponse(new IncomingMessage(new Socket()));
  helmet({
    contentSecurityPolicy: { useDefaults: false, directives: policy },
    // WeChat's H5 payment refuses a browser that does not say which site sent it.
    referrerPolicy: { policy: "strict-origin" },
    frameguard: { action: "deny" },
    // Whether a whole domain is HTTPS-only is for whoever runs the proxy to say.
    strictTransportSecurity: false,
  })(response.req, response, () => {});
  return { ...response.getHeaders() };
}
