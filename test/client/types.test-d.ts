// Nothing here runs. `tsc` checks it, and fails if an expected error is missing.
import { expectTypeOf } from "vitest";
import type {
  Answer,
  Body,
  Campaign,
  NewCampaign,
  Order,
  Rules,
  RushgateClient,
  Schema,
  WebhookEvent,
} from "../../src/client/index.ts";

declare const client: RushgateClient;
declare const campaign: Campaign;
const route = "/v1/admin/campaigns";
const item = { key: "a", name: "A", price: 100, stock: 1 };
const terms = { title: "A", currency: "EUR", timeZone: "UTC", items: [item] };

expectTypeOf<Schema<"Order">>().toEqualTypeOf<Order>();

// A new campaign takes the rules and item fields of its own kind.
client.post(route, { body: { ...terms, kind: "ticketing", rules: { venue: "Hall" } } });
client.post(route, { body: { ...terms, kind: "draw", items: [{ ...item, oddsPpm: 1 }] } });
// @ts-expect-error A sale has no venue.
client.post(route, { body: { ...terms, kind: "sale", rules: { unpaidHolds: 1, venue: "Hall" } } });
// @ts-expect-error Only a prize has odds.
client.post(route, { body: { ...terms, kind: "sale", items: [{ ...item, oddsPpm: 1 }] } });
// @ts-expect-error There is no such kind.
client.post(route, { body: { ...terms, kind: "raffle" } });
expectTypeOf<NewCampaign<"draw">["kind"]>().toEqualTypeOf<"draw">();
expectTypeOf<Rules<"ticketing">>().toHaveProperty("venue");
expectTypeOf<Rules<"sale">>().not.toHaveProperty("venue");

// Code that serves every kind needs no narrowing.
expectTypeOf(campaign.rules.venue).toEqualTypeOf<string | undefined>();
expectTypeOf(campaign.items[0]?.oddsPpm).toEqualTypeOf<number | undefined>();
expectTypeOf(campaign.rules).toExtend<Rules<"sale">>();
declare const items: Body<"addItems">["items"];
declare const original: Answer<"getCampaignInFull">;
const { kind, rules, rateRules } = original;
const copy: Body<"createCampaign"> = { ...terms, kind, rules, rateRules, items };
client.post(route, { body: copy });
client.patch("/v1/admin/campaigns/{id}", { path: { id: "a" }, body: { rules } });

// A webhook's type tells its data.
declare const event: WebhookEvent;
if (event.type === "order.confirmed") expectTypeOf(event.data).toEqualTypeOf<Order>();
if (event.type === "refund.failed") expectTypeOf(event.data).toEqualTypeOf<Schema<"Refund">>();
expectTypeOf<WebhookEvent<"prize.won">["data"]>().toEqualTypeOf<Order>();
// @ts-expect-error A refund has `orderNo`.
if (event.type === "refund.created") event.data.no;
// @ts-expect-error There is no such event.
event.type === "order.paid";

// A list gives its entries, and takes what `get` takes.
for await (const order of client.list("/v1/orders", { query: { limit: 10 } }))
  if (order.ok) expectTypeOf(order.data).toEqualTypeOf<Order>();
client.list("/v1/campaigns");
// @ts-expect-error It needs the campaign's id.
client.list("/v1/campaigns/{id}/items");
// @ts-expect-error It is no list.
client.list("/v1/shop");
// @ts-expect-error An export is no list.
client.list("/v1/admin/campaigns/{id}/orders.csv", { path: { id: "a" } });
