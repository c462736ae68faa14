// A loopback server in the place of WeChat's stable tokens and JS-SDK tickets.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** `replies[path]`, if set, answers instead, with text, an object, or nothing to hang up. */
export async function startWechatTickets() {
  const [appId, secret] = ["wx0123456789abcdef", "an-app-secret-for-these-tests"];
  const wechat = { token: randomUUID(), ticket: randomUUID(), replies: {}, calls: [] };

  const routes = {
    "/cgi-bin/stable_token"({ method, body }) {
      if (method !== "POST") return { errcode: 43002, errmsg: "require POST method" };
      const given = JSON.parse(body);
      if (given.grant_type !== "client_credential") return { errcode: 40002 };
      if (given.appid !== appId) return { errcode: 40013 };
      if (given.secret !== secret) return { errcode: 40125 };
      if (given.force_refresh) wechat.renew();
      return { access_token: wechat.token, expires_in: 7200 };
    },
    "/cgi-bin/ticket/getticket": ({ query }) =>
      query.get("access_token") === wechat.token && query.get("type") === "jsapi"
        ? { errcode: 0, errmsg: "ok", ticket: wechat.ticket, expires_in: 7200 }
        : { errcode: 40001 },
  };

  const server = createServer(async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, "http://127.0.0.1");
    const route = wechat.replies[pathname] ?? routes[pathname];
    if (!route) return response.writeHead(404).end();
    wechat.calls.push(pathname);
    const answer = route({ method: request.method, query, body: await text(request) });
    if (answer === undefined) return response.destroy();
    response.end(typeof answer === "string" ? answer : JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const wechatApiUrl = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(wechat, {
    settings: { wechatAppId: appId, wechatAppSecret: secret, wechatApiUrl },
    renew: () => Object.assign(wechat, { token: randomUUID(), ticket: randomUUID() }),
    /** Whether `wx.config` would succeed with this on the page at `url`. */
    accepts({ nonceStr: noncestr, timestamp, ...config }, url) {
      const fields = Object.entries({ url, noncestr, timestamp, jsapi_ticket: wechat.ticket });
      const signed = fields.map(([name, value]) => `${name}=${value}`).sort();
      const signature = createHash("sha1").update(signed.join("&")).digest("hex");
      return config.appId === appId && config.signature === signature;
    },
    stop: () => server.close().closeAllConnections(),
  });
}
