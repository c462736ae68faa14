import Type from "typebox";
import { settleUnknownPayment } from "../../payments/unknown-payments.ts";
import { choice, fields, text } from "../../schemas/fields.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { presentUnknownPayment, UnknownPaymentOut } from "../../schemas/payment.ts";
import { unknownPaymentStatuses } from "../../store/payment-tables.ts";
import { isRecordId } from "../../store/record-id.ts";
import type { Store } from "../../store/store.ts";
import { listUnknownPayments } from "../../store/unknown-payments.ts";
import { accepted } from "../answer.ts";
import type { App } from "../create-app.ts";
import { operatorActionOf } from "./require-operator.ts";

const tags = ["Money"];

export function unknownPaymentRoutes(app: App, store: Store): void {
  app.get("/v1/admin/unknown-payments", {
    config: { needs: "orders:read" },
    schema: {
      operationId: "listUnknownPayments",
      tags,
      summary: "Money that a provider took under an id that Rushgate does not know, newest first",
      querystring: fields({
        ...pageQuery(isRecordId),
        status: Type.Optional(choice(unknownPaymentStatuses)),
      }),
      response: { 200: PageOf(UnknownPaymentOut) },
    },
    async handler({ query: { cursor, limit = defaultPageSize, status } }) {
      const payments = await store.read((session) =>
        listUnknownPayments(session, { status, before: cursor, limit: limit + 1 }),
      );
      return toPage(payments, limit, ({ id }) => id, presentUnknownPayment);
    },
  });

  app.post("/v1/admin/unknown-payments/:id/settle", {
    config: { needs: "orders:write" },
    schema: {
      operationId: "settleUnknownPayment",
      tags,
      summary: "Record that you have refunded or honoured an unknown payment",
      description: "It moves no money.",
      params: Type.Object({ id: Type.String() }),
      body: fields({ note: Type.Optional(text(1, 500)) }),
      response: { 200: UnknownPaymentOut },
    },
    async handler(request) {
      const { params, body } = request;
      const operatorAction = operatorActionOf(request, params.id, body);
      return presentUnknownPayment(
        accepted(await settleUnknownPayment(store, params.id, body.note ?? null, operatorAction)),
      );
    },
  });
}
