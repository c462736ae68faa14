import { expect, onTestFinished, test } from "vitest";
import { auction } from "../../examples/auction/index.ts";
import { Kinds } from "../../src/core/kinds.ts";
import { kinds } from "../../src/kinds/index.ts";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { startNode } from "../../src/start-node.ts";
import { Api, tokenFor, verdict } from "../support/api.ts";
import { readReference } from "../support/reference.ts";
import { redisClient, siteForTest } from "../support/sites.ts";

async function startWithAuction(site) {
  const node = await startNode(
    parseSettings(site.given),
    undefined,
    new Kinds([...kinds.all, auction]),
  );
  onTestFinished(node.stop);
  return { node, api: new Api(node.url) };
}

test("a kind from outside sells, repeats its answer after a restart, and is audited", async () => {
  const site = await siteForTest();
  let { node, api } = await startWithAuction(site);
  const { body: draft } = await api.admin("POST", "/campaigns", {
    kind: "auction",
    title: "Tulips",
    currency: "EUR",
    timeZone: "Europe/Amsterdam",
    opensAt: new Date(Date.now() - 3_600_000).toISOString(),
    rules: { dropPerSecond: 1 },
    items: [{ key: "a", name: "A crate", price: 1000, reservePrice: 400, stock: 1 }],
  });
  expect(draft).toMatchObject({ rules: { dropPerSecond: 1 }, items: [{ reservePrice: 400 }] });
  const { NewAuctionCampaign, NewSaleItem } = (await readReference(api)).components.schemas;
  expect(NewAuctionCampaign.properties.rules.properties).toHaveProperty("dropPerSecond");
  expect(NewAuctionCampaign.properties.items.items.properties).toHaveProperty("reservePrice");
  expect(NewSaleItem.properties).not.toHaveProperty("reservePrice");
  await api.admin("POST", `/campaigns/${draft.id}/publish`);
  const strike = (userId, key, maxPrice) =>
    api.send("POST", `/v1/campaigns/${draft.id}/strikes`, {
      token: tokenFor(userId),
      headers: { "idempotency-key": key },
      body: { item: "a", maxPrice },
    });

  expect((await strike("ann", "low", 399)).body).toMatchObject({
    status: 409,
    code: "price_too_high",
    title: "Price too high",
  });
  const first = await strike("ann", "one");
  expect(first).toMatchObject({ status: 201, body: { item: "a", price: 400 } });
  expect(verdict(await api.confirm({ no: first.body.orderNo, amount: 400 }))).toBe("200");
  await node.stop();
  if (site.redis) await redisClient(site).flushall();
  ({ node, api } = await startWithAuction(site));

  expect(verdict(await strike("bob", "two"))).toBe("410 sold_out");
  expect(await strike("ann", "one")).toMatchObject({ status: 201, body: first.body });
  await api.expectCleanAudit(draft.id);

  await site.sql("update strikes set price = 1");
  const { body: audit } = await api.admin("GET", `/campaigns/${draft.id}/audit`);
  expect(audit.problems).toContain(`order ${first.body.orderNo}: no strike has its price`);
});

test("its fields are refused by name in the other kinds", async () => {
  const { api } = await startWithAuction(await siteForTest());
  const id = await api.sale();

  const { body } = await api.admin("PATCH", `/campaigns/${id}`, { rules: { dropPerSecond: 1 } });

  expect(body.errors).toEqual([
    { field: "rules.dropPerSecond", message: "is not a field of a sale campaign" },
  ]);
});
