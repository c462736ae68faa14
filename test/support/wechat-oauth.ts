// A loopback server in the place of WeChat's authorisation page and its code exchanges.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";

/** WeChat gives it with a mini-program's openid, for the server alone. */
export const sessionKey = "a-session-key-for-the-server-alone";

/**
 * Whoever opens the authorisation page is the person with the present `openId`.
 * `reply`, if set, answers the exchange instead, with text, an object, or nothing to hang up.
 */
export async function startWechatOauth({ appId = "wx0123456789abcdef" } = {}) {
  const appSecret = "an-app-secret-for-these-tests";
  const oauth = { openId: "oShopper-0000000000000000001", reply: undefined, exchanges: 0 };
  const mini = { appId: "wxfedcba9876543210", secret: "a-mini-program-secret-for-these-tests" };
  const [codes, miniCodes] = [new Map(), new Map()];

  function authorize(query, response) {
    // WeChat matches the link against a pattern, so the order matters.
    const isRight =
      `${[...query.keys()]}` === "appid,redirect_uri,response_type,scope,state" &&
      query.get("appid") === appId &&
      query.get("response_type") === "code" &&
      query.get("scope") === "snsapi_base" &&
      /^[a-zA-Z0-9]{0,128}$/.test(query.get("state"));
    const back = URL.parse(query.get("redirect_uri"));
    if (!isRight || !back) return response.writeHead(400).end("This link cannot be opened.");
    const code = randomUUID().replaceAll("-", "");
    codes.set(code, { openid: oauth.openId, isUsed: false });
    back.searchParams.append("code", code);
    back.searchParams.append("state", query.get("state"));
    response.writeHead(302, { location: back.href }).end();
  }

  /** Answers an error, or the openid with `rest`. A code belongs to one app, and works once. */
  function redeem(query, app, grant, rest) {
    const refuse = (errcode, errmsg) => ({ errcode, errmsg });
    if (query.get("appid") !== app.appId) return refuse(40013, "invalid appid");
    if (query.get("secret") !== app.secret) return refuse(40125, "invalid appsecret");
    if (query.get("grant_type") !== "authorization_code")
      return refuse(40002, "invalid grant_type");
    if (!grant) return refuse(40029, "invalid code");
    if (grant.isUsed) return refuse(40163, "code been used");
    grant.isUsed = true;
    return { ...rest, openid: grant.openid };
  }

  const exchanges = {
    "/sns/oauth2/access_token": (query) =>
      redeem(query, { appId, secret: appSecret }, codes.get(query.get("code")), {
        access_token: randomUUID(),
        expires_in: 7200,
        refresh_token: randomUUID(),
        scope: "snsapi_base",
      }),
    "/sns/jscode2session": (query) =>
      redeem(query, mini, miniCodes.get(query.get("js_code")), { session_key: sessionKey }),
  };

  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    if (pathname === "/connect/oauth2/authorize") return authorize(searchParams, response);
    const exchange = exchanges[pathname];
    if (!exchange) return response.writeHead(404).end();
    oauth.exchanges++;
    const answer = (oauth.reply ?? exchange)(searchParams);
    if (answer === undefined) return response.destroy();
    // Errors come with a 200 too, and nothing is labelled as JSON.
    response.writeHead(200, { "content-type": "text/plain" });
    response.end(typeof answer === "string" ? answer : JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(oauth, {
    url,
    /** A node also needs `publicUrl`, which is where the browser is sent back to. */
    settings: {
      wechatAppId: appId,
      wechatAppSecret: appSecret,
      wechatSignIn: "on",
      wechatApiUrl: url,
      wechatOauthUrl: url,
    },
    miniSettings: { wechatMiniAppId: mini.appId, wechatMiniSecret: mini.secret, wechatApiUrl: url },
    /** The code that `wx.login` gives this person in the mini-program. */
    login(openid) {
      const code = randomUUID().replaceAll("-", "");
      miniCodes.set(code, { openid, isUsed: false });
      return code;
    },
    stop: () => server.close().closeAllConnections(),
  });
}
