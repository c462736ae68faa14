import Type from "typebox";
import { waysToSignIn } from "../../runtime/config/sign-in-settings.ts";
import { named, nullable } from "../../schemas/fields.ts";
import { ProfileOut } from "../../schemas/shop.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { PublicAnswers } from "./public-answers.ts";

const tags = ["Shop"];

const ShopOut = named("Shop", {
  ...ProfileOut.properties,
  signIn: Type.Object({
    email: Type.Boolean(),
    phone: Type.Boolean(),
    guest: Type.Boolean(),
    wechat: Type.Boolean(),
    wechatMini: Type.Boolean(),
    wechatOpenId: Type.Boolean({
      description: "Whether OAuth gives an openid for paying by `jsapi`.",
    }),
    loginUrl: nullable(Type.String({ description: "The host application's sign-in page." })),
  }),
  payments: Type.Array(
    Type.Object({
      provider: Type.String(),
      methods: Type.Array(Type.String()),
      currencies: nullable(Type.Array(Type.String(), { description: "Null: any." })),
    }),
  ),
});

export function storefrontRoutes(
  app: App,
  { shopProfile, settings, payments: { providers } }: Services,
): void {
  const answers = new PublicAnswers();
  const signIn = {
    ...waysToSignIn(settings),
    guest: settings.isDemo === true,
    wechatOpenId: settings.wechatAppSecret !== undefined,
    loginUrl: settings.loginUrl ?? null,
  };
  const payments = Array.from(providers.values(), ({ name, methods, currencies }) => ({
    provider: name,
    methods,
    currencies,
  }));

  app.get("/v1/shop", {
    schema: {
      operationId: "getShop",
      tags,
      summary: "The shop's name and notices, and the ways to sign in and to pay",
      response: { 200: ShopOut },
    },
    async handler(request, reply) {
      const profile = await shopProfile.get();
      answers.send(request, reply, { variant: "", sources: [profile] }, () => ({
        ...profile,
        signIn,
        payments,
      }));
      return reply;
    },
  });
}
