import Type from "typebox";
import { isOrderNumber } from "../../core/order-number.ts";
import { paymentStatuses } from "../../core/payments/payment.ts";
import { refundStatuses } from "../../core/payments/refund.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import type { Engine } from "../../engine/engine.ts";
import { retryFailedRefunds } from "../../payments/retry-refunds.ts";
import { checked, choice, fields, NoFields, text } from "../../schemas/fields.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { PaymentOut, presentPayment, presentRefund, RefundOut } from "../../schemas/payment.ts";
import { searchPayments } from "../../store/payments.ts";
import { isRecordId } from "../../store/record-id.ts";
import { findRefund, searchRefunds } from "../../store/refunds.ts";
import { accepted, found, resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import { readCampaign } from "./read-campaign.ts";
import { operatorActionOf } from "./require-operator.ts";

const tags = ["Money"];
const reads = { needs: "orders:read" } as const;

const filters = {
  ...pageQuery(isRecordId),
  campaignId: Type.Optional(text(1, 64)),
  orderNo: Type.Optional(checked(Type.String(), isOrderNumber, "must be an order number")),
};

const refundActions = [
  ["retry", "retryRefund", "Send a failed refund again"],
  ["settle", "settleRefundByHand", "Record that you returned a failed refund's money another way"],
] as const;

export function moneyRoutes(app: App, engine: Engine): void {
  const { store } = engine;

  app.get("/v1/admin/payments", {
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
    async handler({ query: { cursor, limit = defaultPageSize, ...filter } }) {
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
  });

  app.get("/v1/admin/refunds", {
    config: reads,
    schema: {
      operationId: "searchRefunds",
      tags,
      summary: "Refunds, newest first",
      querystring: fields({ ...filters, status: Type.Optional(choice(refundStatuses)) }),
      response: { 200: PageOf(RefundOut) },
    },
    async handler({ query: { cursor, limit = defaultPageSize, ...filter } }) {
      const refunds = await store.read((session) =>
        searchRefunds(session, { ...filter, before: cursor, limit: limit + 1 }),
      );
      return toPage(refunds, limit, ({ id }) => id, presentRefund);
    },
  });

  app.post("/v1/admin/refunds/retry", {
    config: { needs: "orders:write" },
    schema: {
      operationId: "retryFailedRefunds",
      tags,
      summary: "Send all failed refunds again, or one campaign's",
      body: fields({ campaignId: filters.campaignId }),
      response: {
        200: Type.Object({
          retried: Type.Integer(),
          toReturnByHand: Type.Integer({
            description: "Those that are left, because Rushgate did not take their money.",
          }),
        }),
      },
    },
    async handler(request) {
      const { campaignId } = request.body;
      if (campaignId !== undefined) await readCampaign(engine, campaignId);
      return accepted(
        await retryFailedRefunds(engine, campaignId, ({ orderNo, id }) =>
          operatorActionOf(request, orderNo, { refundId: id }),
        ),
      );
    },
  });

  for (const [action, command, summary] of refundActions) {
    app.post(`/v1/admin/refunds/:id/${action}`, {
      config: { needs: "orders:write" },
      schema: {
        operationId: command,
        tags,
        summary,
        params: Type.Object({ id: Type.String() }),
        body: NoFields,
        response: { 200: RefundOut },
      },
      async handler(request) {
        const refund = await store.read((session) => findRefund(session, request.params.id));
        const { id, campaignId, orderNo: no } = found(refund, "refund");
        const operatorAction = operatorActionOf(request, no, { refundId: id });
        return presentRefund(
          resultOf(
            await engine.settle(campaignId, sharedCommands[command], { no, id }, operatorAction),
          ),
        );
      },
    });
  }
}
