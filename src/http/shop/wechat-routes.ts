import Type from "typebox";
import { createBuiltInMinter } from "../../access/identity/shopper-tokens.ts";
import { checked, fields, text } from "../../schemas/fields.ts";
import { accepted, found } from "../answer.ts";
import { clientAddress } from "../client-address.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";

const tags = ["Shopper sign-in"];

const State = checked(
  Type.String({
    description: "A random value that the page keeps, and compares when WeChat returns it.",
  }),
  (state) => /^[a-zA-Z0-9]{16,128}$/.test(state),
  "must be 16 to 128 letters and digits",
);

/** Official Account OAuth. The code comes back to the shop's page, so no token is ever in a URL. */
export function wechatRoutes(app: App, { settings, secrets, wechatSignIn }: Services): void {
  const mint = createBuiltInMinter(secrets);
  const requireSetUp = async (): Promise<void> =>
    void found(settings.wechatAppSecret, "way to sign in");

  app.get("/v1/sign-in/wechat", {
    onRequest: requireSetUp,
    schema: {
      operationId: "startWechatSignIn",
      tags,
      summary: "Send WeChat's browser to be identified",
      description: "It comes back to `/sign-in/wechat` with `code` and `state`.",
      querystring: Type.Object({ state: State }),
      response: { 302: Type.Null({ description: "To WeChat." }) },
    },
    handler({ query }, reply) {
      reply.header("cache-control", "no-store").redirect(wechatSignIn.authorizeUrl(query.state));
    },
  });

  app.post("/v1/sign-in/wechat", {
    onRequest: requireSetUp,
    schema: {
      operationId: "redeemWechatCode",
      tags,
      summary: "Exchange WeChat's code for a shopper's token",
      body: fields({ code: text(1, 256) }),
      response: {
        201: Type.Object({
          token: Type.Optional(
            Type.String({ description: "Absent unless RUSHGATE_WECHAT_SIGN_IN is on." }),
          ),
          userId: Type.Optional(Type.String()),
          openId: Type.String({
            description: "Lets someone who is signed in another way pay by `jsapi`.",
          }),
        }),
      },
    },
    async handler(request, reply) {
      const shopper = accepted(
        await wechatSignIn.redeem(request.body.code, clientAddress(request)),
      );
      const { openId, userId } = shopper;
      return reply
        .code(201)
        .send(
          settings.wechatSignIn === "on"
            ? { openId, userId, token: mint({ sub: userId }) }
            : { openId },
        );
    },
  });

  app.post("/v1/sign-in/wechat-mini", {
    schema: {
      operationId: "redeemMiniProgramCode",
      tags,
      summary: "Exchange a mini-program's `wx.login` code for a shopper's token",
      body: fields({ code: text(1, 256) }),
      response: { 201: Type.Object({ token: Type.String(), userId: Type.String() }) },
    },
    async handler(request, reply) {
      found(settings.wechatMiniSecret, "way to sign in");
      const { userId } = accepted(
        await wechatSignIn.redeemMini(request.body.code, clientAddress(request)),
      );
      return reply.code(201).send({ userId, token: mint({ sub: userId }) });
    },
  });
}
