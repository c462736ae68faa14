import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { expectStoredAsTold, insist, statusOf } from "../support/shoppers.ts";
import { beginsWrite, outage, SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const { api, stop } = await startStack({}, tap.wrap);
afterAll(stop);

/** The next COMMIT gets no reply, whether or not it reached the database. */
function loseNextCommit({ isCommitted }) {
  const loss = { hasHappened: false };
  tap.intercept(async ({ sql }, send) => {
    if (sql !== "commit" || loss.hasHappened) return send();
    loss.hasHappened = true;
    if (isCommitted) await send();
    throw outage();
  });
  return loss;
}

test.each([
  ["happened", true],
  ["did not happen", false],
])("orders whose commit %s, unknown to the node, are placed once", async (_, isCommitted) => {
  const id = await api.sale({ stock: 30, perUserLimit: null });
  const loss = loseNextCommit({ isCommitted });

  const answers = await crowd(30, (index) => api.order(id, `shopper-${index}`));

  expect(loss.hasHappened).toBe(true);
  expect(tally(answers)).toEqual({ 201: 30 });
  await expectStoredAsTold(api, id, answers);
});

test("while a commit in doubt cannot be looked up the answer is 202, and later the order", async () => {
  const id = await api.sale({ stock: 1 });
  const loss = loseNextCommit({ isCommitted: true });
  const recover = tap.intercept((statement, send) => {
    if (loss.hasHappened && beginsWrite(statement)) throw outage();
    return send();
  });

  expect(verdict(await api.orderOnce(id, "ann", { key: "ann" }))).toBe("202");
  await expect.poll(() => loss.hasHappened).toBe(true);

  recover();
  const answer = await insist(api, id, "ann");
  expect(answer.status).toBe(201);
  await expectStoredAsTold(api, id, [answer]);
});

test.each([
  ["happened", true, "confirmed"],
  ["did not happen", false, "held"],
])(
  "a confirm whose commit %s answers 503, and is safe to repeat",
  async (_, isCommitted, status) => {
    const id = await api.sale({ stock: 2 });
    const { body: order } = await api.order(id, "ann");
    loseNextCommit({ isCommitted });

    const answer = await api.confirm(order, "payment");

    expect(verdict(answer)).toBe("503 busy");
    expect(answer.headers["retry-after"]).toMatch(/^\d+$/);
    expect(await statusOf(api, order)).toBe(status);
    expect(verdict(await api.confirm(order, "payment"))).toBe("200");
    expect(await api.stock(id)).toEqual({ total: 2, available: 1, held: 0, sold: 1 });
    await api.expectCleanAudit(id);
  },
);

test("stock released by a commit whose reply was lost still goes back on sale", async () => {
  const id = await api.sale({ stock: 1 });
  const { body: order } = await api.order(id, "ann");
  loseNextCommit({ isCommitted: true });

  expect(verdict(await api.admin("POST", `/orders/${order.no}/cancel`))).toBe("503 busy");

  await expect.poll(async () => verdict(await api.order(id, "bob"))).toBe("201");
});
