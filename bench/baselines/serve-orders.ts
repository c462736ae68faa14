import { pino } from "pino";
import { createTokenReader } from "../../src/access/identity/shopper-tokens.ts";
import type { Order } from "../../src/core/order.ts";
import type { PlaceOrder } from "../../src/core/rules/new-order.ts";
import type { Outcome } from "../../src/engine/outcome.ts";
import { sendKeyed } from "../../src/http/answer.ts";
import { clientAddress } from "../../src/http/client-address.ts";
import { createApp } from "../../src/http/create-app.ts";
import { wordsIn } from "../../src/http/served-kind.ts";
import { requireShopper } from "../../src/http/shop/require-shopper.ts";
import { kinds } from "../../src/kinds/index.ts";
import { loadSecrets } from "../../src/runtime/config/secrets.ts";
import { slotFiller } from "../../src/schemas/kind-slots.ts";
import { placeOrderSchema, toPlaceOrder } from "../../src/schemas/place-order.ts";
import { Presenter } from "../../src/schemas/presenter.ts";
import { settings } from "./environment.ts";

/** The product's HTTP stack, token check and schemas, in front of another way to take an order. */
export async function serveOrders(
  place: (input: PlaceOrder, address: string) => Promise<Outcome<Order>>,
): Promise<void> {
  const app = createApp(pino(), undefined);
  requireShopper(app, createTokenReader(loadSecrets(settings)));
  const present = new Presenter(kinds);
  const schema = slotFiller(kinds, (slot) => wordsIn(kinds, slot))(placeOrderSchema);
  app.post("/v1/campaigns/:id/orders", { schema }, (request, reply) => {
    const { shopper, headers, body } = request;
    const input = toPlaceOrder(shopper, headers["idempotency-key"], body);
    sendKeyed(reply, place(input, clientAddress(request)), present.order);
  });
  console.log(`listening on ${await app.listen({ host: "127.0.0.1", port: 0 })}`);
}
