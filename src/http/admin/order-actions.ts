import type { Static, TObject } from "typebox";
import type { Order } from "../../core/order.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { OrderOut, OrderParams } from "../../schemas/order.ts";
import type { OperatorAction } from "../../store/operator-log.ts";
import { resultOf } from "../answer.ts";
import type { App } from "../create-app.ts";
import { findOrder } from "../find-order.ts";
import type { Services } from "../services.ts";
import { operatorActionOf } from "./require-operator.ts";

interface Action<Body extends TObject> {
  readonly summary: string;
  readonly description?: string;
  readonly body: Body;
  run(order: Order, body: Static<Body>, operatorAction: OperatorAction): Promise<Outcome<Order>>;
}

/** Makes the function that adds `POST /v1/admin/orders/{no}/{name}`. */
export function orderActions(
  app: App,
  { engine, present }: Services,
): <Body extends TObject>(name: string, action: Action<Body>) => void {
  const shared = { tags: ["Orders"], params: OrderParams, response: { 200: OrderOut } };
  return <Body extends TObject>(name: string, { run, body, ...about }: Action<Body>) => {
    app.post(`/v1/admin/orders/:no/${name}`, {
      config: { needs: "orders:write" },
      schema: { ...shared, ...about, operationId: `${name}Order`, body: body as TObject },
      async handler(request) {
        const order = await findOrder(engine.store, request.params.no);
        const body = request.body as Static<Body> & object;
        return present.order(
          resultOf(await run(order, body, operatorActionOf(request, order.no, body))),
        );
      },
    });
  };
}
