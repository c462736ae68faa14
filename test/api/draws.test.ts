import { afterAll, expect, test } from "vitest";
import { secrets, verdict } from "../support/api.ts";
import { drawSteps, prize } from "../support/promotions.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const { lottery, draw, grant, odds } = drawSteps(api);

test("a draw spends a chance and takes a prize, and a grant gives another", async () => {
  const id = await lottery({ rules: { chancesTotal: 1 } });
  const { body: won } = await draw(id, "ann", { key: "once" });
  expect(won).toMatchObject({ prize: "a", chancesLeft: 0, number: 1, downgrade: null });
  expect((await draw(id, "ann", { key: "once" })).body).toEqual(won);
  expect(verdict(await draw(id, "ann"))).toBe("409 no_chances");

  for (const _repeat of [1, 2]) expect((await grant(id, "ann", 2, "sorry")).status).toBe(201);

  expect((await draw(id, "ann")).body).toMatchObject({ number: 2, chancesLeft: 1 });
  const address = { recipient: "Ann", phone: "1", city: "X", street: "Y" };
  const claimed = await api.shopper("ann", "POST", `/v1/orders/${won.orderNo}/claim`, { address });
  expect(claimed.body).toMatchObject({ status: "confirmed", amount: 0, address });
  expect((await api.admin("GET", "/person?person=ann")).body).toMatchObject({
    draws: { length: 2 },
    chances: [{ chancesLeft: 1 }],
  });
  expect((await odds(id)).seed).toBeNull();
  await api.admin("POST", `/campaigns/${id}/close`);
  expect((await odds(id)).seed).toMatch(/^[0-9a-f]{64}$/);
  await api.expectCleanAudit(id);
});

test("imported codes go to one winner each, and to nobody else", async () => {
  const id = await lottery({ items: [prize("a", 1_000_000, { stock: 0 })] });
  const imported = await api.send("POST", `/v1/admin/campaigns/${id}/import/codes`, {
    token: secrets.adminKey,
    rawBody: "code\nFIRST\nSECOND\n",
    headers: { "content-type": "text/csv" },
  });
  expect(imported.body).toMatchObject({ imported: 2 });

  const codes = [];
  for (const userId of ["ann", "bob"]) {
    const path = `/v1/orders/${(await draw(id, userId)).body.orderNo}/code`;
    codes.push((await api.shopper(userId, "GET", path)).body.code);
    expect((await api.shopper("eve", "GET", path)).status).toBe(404);
  }

  expect(codes).toEqual(["FIRST", "SECOND"]);
  expect(verdict(await draw(id, "cat"))).toBe("410 sold_out");
  await api.expectCleanAudit(id);
});
