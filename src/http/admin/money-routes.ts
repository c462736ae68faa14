import Type, { type Static } from "typebox";
import { isOrderNumber } from "../../domain/order-number.ts";
import { paymentStatuses } from "../../domain/payments/payment.ts";
import { refundStatuses } from "../../domain/payments/refund.ts";
import type { Engine } from "../../engine/engine.ts";
import { countOrdersLeft } from "../../payments/cancellation.ts";
import { sumTakings } from "../../payments/takings.ts";
import { searchPayments } from "../../store/payments.ts";
import { isRecordId } from "../../store/record-id.ts";
import { findRefund, searchRefunds } from "../../store/refunds.ts";
import { found, resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import { AdminCampaignOut, CampaignParams } from "../schemas/campaign.ts";
import {
  checked,
  choice,
  fields,
  InstantOut,
  iso,
  Money,
  NoFields,
  nullable,
  text,
} from "../schemas/fields.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../schemas/paging.ts";
import { PaymentOut, presentPayment, presentRefund, RefundOut } from "../schemas/payment.ts";
import { readCampaign, showCampaign } from "./read-campaign.ts";
import { deedOf } from "./require-operator.ts";

const tags = ["Money"];
const reads = { needs: "orders:read" } as const;

const filters = {
  ...pageQuery(isRecordId),
  campaignId: Type.Optional(text(1, 64)),
  orderNo: Type.Optional(checked(Type.String(), isOrderNumber, "must be an order number")),
};

const Sum = Type.Object({ count: Type.Integer(), amount: Money });

const TakingsOut = Type.Object({
  currency: Type.String(),
  captured: Sum,
  refunds: Type.Object({ pending: Sum, succeeded: Sum, failed: Sum, manual: Sum }),
  settledByHand: Type.Object(Sum.properties, {
    description: "The manual refunds that are of captured money.",
  }),
  cancellation: nullable(
    Type.Object({
      at: InstantOut,
      ordersLeft: Type.Integer({ description: "Orders that have yet to be looked at." }),
    }),
  ),
});

const refundActions = [
  ["retry", "retryRefund", "Send a failed refund again"],
  ["settle", "settleRefundByHand", "Record that you returned a failed refund's money another way"],
] as const;

export function moneyRoutes(app: App, engine: Engine): void {
  const { store } = engine;

  async function showTakings(id: string): Promise<Static<typeof TakingsOut>> {
    const campaign = await readCampaign(engine, id);
    const { currency, cancelledAt } = campaign;
    return store.snapshot(async (session) => ({
      currency,
      ...(await sumTakings(session, campaign)),
      cancellation:
        cancelledAt === null
          ? null
          : { at: iso(cancelledAt), ordersLeft: await countOrdersLeft(session, campaign) },
    }));
  }

  app.get(
    "/v1/admin/payments",
    {
      config: reads,
      schema: {
        operationId: "searchPayments",
        tags,
        summary: "Payments, newest first",
        querystring: fields({
          ...filters,
          status: Type.Optional(choice(paymentStatuses)),
          search: Type.Optional(
            text(1, 255, {
              description: "A payment's id or its provider's transaction id, as on a statement.",
            }),
          ),
        }),
        response: { 200: PageOf(PaymentOut) },
      },
    },
    async ({ query: { cursor, limit = defaultPageSize, ...filter } }) => {
      const payments = await store.read((session) =>
        searchPayments(session, { ...filter, before: cursor, limit: limit + 1 }),
      );
      return toPage(
        payments,
        limit,
        ({ id }) => id,
        (payment) => ({ ...presentPayment(payment), nextStep: null }),
      );
    },
  );

  app.get(
    "/v1/admin/refunds",
    {
      config: reads,
      schema: {
        operationId: "searchRefunds",
        tags,
        summary: "Refunds, newest first",
        querystring: fields({ ...filters, status: Type.Optional(choice(refundStatuses)) }),
        response: { 200: PageOf(RefundOut) },
      },
    },
    async ({ query: { cursor, limit = defaultPageSize, ...filter } }) => {
      const refunds = await store.read((session) =>
        searchRefunds(session, { ...filter, before: cursor, limit: limit + 1 }),
      );
      return toPage(refunds, limit, ({ id }) => id, presentRefund);
    },
  );

  for (const [action, command, summary] of refundActions) {
    app.post(
      `/v1/admin/refunds/:id/${action}`,
      {
        config: { needs: "orders:write" },
        schema: {
          operationId: command,
          tags,
          summary,
          params: Type.Object({ id: Type.String() }),
          body: NoFields,
          response: { 200: RefundOut },
        },
      },
      async (request) => {
        const refund = await store.read((session) => findRefund(session, request.params.id));
        const { id, campaignId, orderNo: no } = found(refund, "refund");
        const deed = deedOf(request, no, { refundId: id });
        return presentRefund(resultOf(await engine.settle(campaignId, command, { no, id }, deed)));
      },
    );
  }

  app.get(
    "/v1/admin/campaigns/:id/takings",
    {
      config: reads,
      schema: {
        operationId: "getTakings",
        tags,
        summary:
          "What Rushgate has taken and refunded in a campaign, and how far a cancellation has come",
        params: CampaignParams,
        response: { 200: TakingsOut },
      },
    },
    ({ params }) => showTakings(params.id),
  );

  app.post(
    "/v1/admin/campaigns/:id/cancel",
    {
      config: { needs: "campaigns:write", alsoNeeds: "orders:write" },
      schema: {
        operationId: "cancelCampaign",
        tags,
        summary: "Close a campaign, cancel its holds and refund its orders",
        description: "The orders are undone in the background. Follow that in the takings.",
        params: CampaignParams,
        body: fields({
          refundFulfilled: Type.Optional(
            Type.Boolean({
              description: "Also refund orders that have been sent out. False by default.",
            }),
          ),
        }),
        response: { 200: AdminCampaignOut },
      },
    },
    async (request) => {
      const { id } = request.params;
      const { refundFulfilled = false } = request.body;
      resultOf(
        await engine.manage(
          id,
          "cancelCampaign",
          { refundFulfilled },
          deedOf(request, id, { refundFulfilled }),
        ),
      );
      return showCampaign(engine, id);
    },
  );
}
