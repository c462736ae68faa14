// The pessimistic design: one transaction for each request.
import { refuse } from "../../src/core/refusal.ts";
import { RateWindow } from "../../src/engine/gate/memory/rate-window.ts";
import { campaign } from "./environment.ts";
import { serveOrders } from "./serve-orders.ts";
import { writeOneOrder } from "./write-one-order.ts";

const rates = new RateWindow();

await serveOrders(async (input, address) =>
  rates.allows(input.userId, address, campaign.rateLimits)
    ? writeOneOrder(input)
    : { refusal: refuse("rate_limited") },
);
