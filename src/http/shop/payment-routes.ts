import type { FastifyRequest } from "fastify";
import Type, { type Static } from "typebox";
import type { Order } from "../../core/order.ts";
import { obstacleCauses } from "../../core/payments/obstacle-causes.ts";
import type { Payment } from "../../core/payments/payment.ts";
import { Refused, refuseField } from "../../core/refusal.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import { notifyUrlOf, obstacleTo, type PaymentProvider } from "../../payments/provider.ts";
import { ByteCache } from "../../runtime/byte-cache.ts";
import { checked, choice, fields, NoFields, text } from "../../schemas/fields.ts";
import { OrderOut, OrderParams } from "../../schemas/order.ts";
import {
  OwnRefundOut,
  PaymentOut,
  presentPayment,
  presentRefund,
  refundRequestFields,
} from "../../schemas/payment.ts";
import { findPaymentsOf } from "../../store/payments.ts";
import { findRefundsOf } from "../../store/refunds.ts";
import { found, resultOf } from "../answer.ts";
import { bareAddress } from "../client-address.ts";
import type { App } from "../create-app.ts";
import { findOrder } from "../find-order.ts";
import { readRefund } from "../read-refund.ts";
import type { Services } from "../services.ts";

const shared = { tags: ["Shop"], params: OrderParams };

const PaymentIn = fields({
  provider: text(1, 16, { description: "One of the `payments` in `GET /v1/shop`." }),
  method: Type.Optional(
    text(1, 16, { description: "One of the provider's; its first by default." }),
  ),
  returnUrl: Type.Optional(
    text(1, 500, {
      description: "Where the browser comes back to: this site, or one in RUSHGATE_CORS_ORIGINS.",
    }),
  ),
  openId: Type.Optional(
    checked(
      Type.String({ description: "For `jsapi`, unless the shopper signed in with WeChat." }),
      (id) => /^[\w-]{1,128}$/.test(id),
      "must be a WeChat openid",
    ),
  ),
});

const MoneyOut = Type.Object({
  payments: Type.Array(PaymentOut),
  refunds: Type.Array(OwnRefundOut),
  unavailable: Type.Array(
    Type.Object({ provider: Type.String(), method: Type.String(), cause: choice(obstacleCauses) }),
    { description: "The ways to pay in `GET /v1/shop` that cannot work for this held order." },
  ),
});

const addressOf = (request: FastifyRequest): string => bareAddress(request.ip ?? "");

export function myPaymentRoutes(app: App, services: Services): void {
  const { engine, payments, settings, wechatSignIn, present } = services;
  const { store } = engine;
  const { publicUrl = "", corsOrigins = [] } = settings;
  const returnOrigins = [...corsOrigins, ...(publicUrl ? [new URL(publicUrl).origin] : [])];
  const latelyChecked = new ByteCache<string, true>(8, { ttl: 2000 });

  function chooseProvider({ provider: name, method }: Static<typeof PaymentIn>): PaymentProvider {
    const provider = payments.providers.get(name);
    if (!provider) {
      const names = [...payments.providers.keys()].join(", ");
      throw new Refused(
        refuseField(
          "provider",
          names ? `must be one of ${names}` : "cannot be used: none is set up",
        ),
      );
    }
    if (method !== undefined && !provider.methods.includes(method)) {
      throw new Refused(refuseField("method", `must be one of ${provider.methods.join(", ")}`));
    }
    return provider;
  }

  function chooseReturnUrl(given: string | undefined, { no }: Order): string {
    if (given === undefined) return `${publicUrl}/orders/${no}?returned=1`;
    const url = URL.parse(given);
    if (url && /^https?:$/.test(url.protocol) && returnOrigins.includes(url.origin))
      return url.href;
    throw new Refused(
      refuseField("returnUrl", "must be on this site, or on one in RUSHGATE_CORS_ORIGINS"),
    );
  }

  async function chooseOpenId(given: string | undefined, { userId }: Order): Promise<string> {
    const openId =
      given ?? (await store.sideRead((session) => wechatSignIn.findOpenId(session, userId)));
    if (openId === undefined) throw new Refused(refuseField("openId", "is required for jsapi"));
    return openId;
  }

  function listUnavailable(
    order: Order,
    shopperIp: string,
  ): Static<typeof MoneyOut>["unavailable"] {
    if (order.status !== "held") return [];
    return [...payments.providers.values()].flatMap((provider) =>
      provider.methods.flatMap((method) => {
        const obstacle = obstacleTo(provider, method, order, shopperIp);
        return obstacle ? [{ provider: provider.name, method, cause: obstacle.cause }] : [];
      }),
    );
  }

  function showMoney(order: Order, shopperIp: string): Promise<Static<typeof MoneyOut>> {
    const { no } = order;
    const oldestFirst = (first: { id: string }, second: { id: string }): number =>
      first.id < second.id ? -1 : 1;
    return store.sideRead(async (session) => ({
      payments: (await findPaymentsOf(session, [no])).sort(oldestFirst).map(presentPayment),
      refunds: (await findRefundsOf(session, [no])).sort(oldestFirst).map(presentRefund),
      unavailable: listUnavailable(order, shopperIp),
    }));
  }

  async function checkUnlessLately(payment: Payment): Promise<void> {
    if (payment.status === "paid" || payment.status === "closed" || latelyChecked.has(payment.id))
      return;
    latelyChecked.set(payment.id, true);
    // This only hurries things: the outbox asks again, and reports a provider that is failing.
    await payments.check(payment, "check").catch(() => {});
  }

  app.post("/v1/orders/:no/payments", {
    schema: {
      ...shared,
      operationId: "startPayment",
      summary: "Start to pay for a held order",
      description:
        "Asked again within four minutes, it answers the same open payment, unless that is about to expire or is WeChat Pay's. A new one closes the one that it replaces.",
      body: PaymentIn,
      response: { 201: PaymentOut },
    },
    async handler(request, reply) {
      const { params, body, shopper } = request;
      const order = await findOrder(store, params.no, shopper.userId);
      const provider = chooseProvider(body);
      const { method = provider.methods[0] } = body;
      const payment = await payments.start(order, provider, method, {
        description: found(await engine.catalogue.campaign(order.campaignId), "campaign").title,
        notifyUrl: notifyUrlOf(provider, publicUrl),
        returnUrl: chooseReturnUrl(body.returnUrl, order),
        shopperIp: addressOf(request),
        openId: method === "jsapi" ? await chooseOpenId(body.openId, order) : undefined,
      });
      return reply.code(201).send(presentPayment(resultOf(payment)));
    },
  });

  app.get("/v1/orders/:no/payments", {
    schema: {
      ...shared,
      operationId: "listMyPayments",
      summary: "An order's payments and refunds, oldest first",
      response: { 200: MoneyOut },
    },
    handler: async (request) =>
      showMoney(
        await findOrder(store, request.params.no, request.shopper.userId),
        addressOf(request),
      ),
  });

  app.post("/v1/orders/:no/payments/check", {
    schema: {
      ...shared,
      operationId: "checkMyPayments",
      summary: "Ask the providers now about an order's open payments",
      description:
        "For when the browser comes back, which by itself proves nothing. A provider is asked about a payment once in five seconds, and only if it has calls to spare.",
      body: NoFields,
      response: { 200: OrderOut },
    },
    async handler({ params, shopper }) {
      const { no } = await findOrder(store, params.no, shopper.userId);
      await Promise.all(
        (await store.sideRead((session) => findPaymentsOf(session, [no]))).map(checkUnlessLately),
      );
      return present.order(await findOrder(store, no));
    },
  });

  app.post("/v1/orders/:no/refund", {
    schema: {
      ...shared,
      operationId: "refundMyOrder",
      summary: "Give back a confirmed order, if the campaign has `rules.shopperRefunds`",
      body: fields(refundRequestFields),
      response: { 200: OrderOut },
    },
    async handler({ id: requestId, params, body, shopper }) {
      const order = await findOrder(store, params.no, shopper.userId);
      const request = await readRefund(services, order, body);
      return present.order(
        resultOf(
          await engine.settle(order.campaignId, sharedCommands.refundOwnOrder, request, {
            requestId,
          }),
        ),
      );
    },
  });
}
