import { afterAll, expect, test } from "vitest";
import { crowd, secrets, tokenFor } from "../support/api.ts";
import { aClient, aStorage, codeOf, loseAnswer } from "../support/clients.ts";
import { buy } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, stop } = await startStack();
afterAll(stop);

const [node] = nodes;

test.each([
  ["an operator's", "/v1/admin/orders/{no}/refund", secrets.adminKey],
  ["a shopper's", "/v1/orders/{no}/refund", tokenFor("ann")],
])("%s partial refund keeps its reference until it is answered", async (_, route, token) => {
  const id = await api.sale({ perUserLimit: null, rules: { shopperRefunds: true } });
  const { no } = (await api.confirm((await api.order(id, "ann", buy(["a", 5]))).body)).body;
  const storage = aStorage();
  const refund = ({ client }) => client.post(route, { path: { no }, body: buy(["a", 1]) });
  const before = aClient(node, { token, storage });
  before.wire.next(loseAnswer);
  expect(codeOf(await refund(before))).toBe("unreachable");

  const reloaded = aClient(node, { token, storage });

  expect((await refund(reloaded)).data.refunded).toBe(100);
  expect((await refund(reloaded)).data.refunded).toBe(200);
});

test("a draft is made once through lost answers, and equal calls side by side make one each", async () => {
  const path = { id: await api.draft() };
  const { client, wire } = aClient(node, { token: secrets.adminKey, retries: 1 });
  const copy = (title) => client.post("/v1/admin/campaigns/{id}/copy", { path, body: { title } });
  wire.next(loseAnswer, loseAnswer);

  expect([codeOf(await copy("一")), codeOf(await copy("一"))]).toEqual(["unreachable", "ok"]);
  await crowd(3, () => copy("三"));

  const titles = (await api.all("/campaigns")).map(({ title }) => title);
  expect(titles.filter((title) => title !== "A sale").sort()).toEqual(["一", "三", "三", "三"]);
});
