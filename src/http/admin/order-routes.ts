import Type, { type Static, type TObject } from "typebox";
import type { Order } from "../../domain/order.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import { findOrder } from "../find-order.ts";
import { fields, integer, NoFields, text } from "../schemas/fields.ts";
import { OrderOut, OrderParams, presentOrder } from "../schemas/order.ts";

const tags = ["Orders"];

interface Action<Body extends TObject> {
  readonly summary: string;
  readonly description?: string;
  readonly body: Body;
  run(order: Order, body: Static<Body>): Promise<Outcome<Order>>;
}

export function adminOrderRoutes(app: App, engine: Engine): void {
  const shared = { tags, params: OrderParams, response: { 200: OrderOut } };

  function action<Body extends TObject>(name: string, { run, body, ...about }: Action<Body>): void {
    app.post(
      `/v1/admin/orders/:no/${name}`,
      { schema: { ...shared, ...about, operationId: `${name}Order`, body: body as TObject } },
      async (request) => {
        const order = await findOrder(engine.store, request.params.no);
        return presentOrder(resultOf(await run(order, request.body as Static<Body>)));
      },
    );
  }

  app.get(
    "/v1/admin/orders/:no",
    { schema: { ...shared, operationId: "getOrder", summary: "An order" } },
    async ({ params }) => presentOrder(await findOrder(engine.store, params.no)),
  );

  action("confirm", {
    summary: "Record that you took the money",
    description:
      "A reference's first outcome is final, a refusal too: on 409 or 410, return the money. " +
      "An expired or cancelled order is revived if its stock is free and within the limits.",
    body: fields({
      reference: text(1, 128, { description: "Your own id for the payment." }),
      amount: integer(0, Number.MAX_SAFE_INTEGER, {
        description: "What you took, in minor units.",
      }),
    }),
    run: ({ campaignId, no }, body) => engine.settle(campaignId, "confirmOrder", { ...body, no }),
  });

  action("cancel", {
    summary: "Cancel a held order",
    body: NoFields,
    run: ({ campaignId, no }) => engine.settle(campaignId, "cancelOrder", { no, by: "operator" }),
  });

  action("fulfil", {
    summary: "Mark a confirmed order as sent or handed over",
    body: fields({ trackingNumber: Type.Optional(text(1, 128)) }),
    run: ({ campaignId, no }, { trackingNumber = null }) =>
      engine.settle(campaignId, "fulfilOrder", { no, trackingNumber }),
  });

  action("refund", {
    summary: "Undo a confirmed or fulfilled order",
    description: "This moves the stock. Returning money that you took is up to you.",
    body: fields({
      restock: Type.Optional(
        Type.Boolean({ default: true, description: "False lowers the item's total instead." }),
      ),
    }),
    run: ({ campaignId, no }, { restock = true }) =>
      engine.settle(campaignId, "refundOrder", { no, restock }),
  });
}
