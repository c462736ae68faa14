import Type from "typebox";
import { fields, text } from "../../schemas/fields.ts";
import { accepted, found } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";

/** It needs no token, because someone who is not signed in can pass a link on too. */
export function wechatShareRoute(app: App, { settings, wechatPageSigner }: Services): void {
  app.post("/v1/wechat/page-signature", {
    schema: {
      operationId: "signPageForWechat",
      tags: ["Shop"],
      summary: "What `wx.config` needs, for a page under RUSHGATE_PUBLIC_URL",
      body: fields({ url: text(1, 2048) }),
      response: {
        200: Type.Object({
          appId: Type.String(),
          timestamp: Type.Integer(),
          nonceStr: Type.String(),
          signature: Type.String(),
        }),
      },
    },
    async handler({ body }) {
      found(settings.wechatAppSecret, "Official Account");
      return accepted(await wechatPageSigner.sign(body.url));
    },
  });
}
