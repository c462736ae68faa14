import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { crowd } from "../support/api.ts";
import { expectStoredAsTold } from "../support/shoppers.ts";
import { connectTo, otherConnections, patient, stackForTest } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { stackName } from "../support/stack.ts";

const tap = new SqlTap();
const poolSize = 5;
const settings = { ...patient, databasePoolSize: `${poolSize}` };

/** Notes the most connections that each node has had open at once. */
function counting(peaks) {
  return (dialect) => {
    const node = peaks.push(0) - 1;
    let open = 0;
    return tap.wrap({
      ...dialect,
      async connect(purpose) {
        peaks[node] = Math.max(peaks[node], ++open);
        const connection = await dialect.connect(purpose);
        let closing = null;
        return { ...connection, close: () => (closing ??= connection.close().then(() => open--)) };
      },
    });
  };
}

test("under overload, connections stay within the pool", async () => {
  const peaks = [];
  const stack = await stackForTest(settings, counting(peaks));
  const { api } = stack;
  const ids = await crowd(12, () => api.sale({ stock: 1000 }));
  const observer = stackName === "sqlite" ? undefined : await connectTo(stack);
  const seenByServer = [];
  // A slow database makes every request want a connection at the same time.
  const speedUp = tap.intercept((_statement, send) => sleep(1).then(send));

  const orders = [];
  await crowd(1200, async (index) => {
    const [id, userId] = [ids[index % ids.length], `shopper-${index}`];
    if (index % 50 === 0) await api.admin("GET", `/campaigns/${id}/audit`);
    else if (index % 5 < 2) await api.shopper(userId, "GET", "/v1/orders");
    else orders.push({ id, ...(await api.order(id, userId)) });
    if (observer && index % 40 === 0) seenByServer.push((await otherConnections(observer)).length);
  });

  speedUp();
  expect(Math.max(...peaks)).toBeLessThanOrEqual(poolSize);
  expect(Math.min(...peaks), "the pool was under pressure").toBeGreaterThanOrEqual(poolSize - 1);
  if (observer) {
    expect(Math.max(...seenByServer)).toBeLessThanOrEqual(poolSize * peaks.length);
    expect(Math.max(...seenByServer)).toBeGreaterThan(0);
  }
  for (const id of ids) {
    await expectStoredAsTold(
      api,
      id,
      orders.filter((order) => order.id === id),
    );
  }
});

test("reads and audits that hang do not take the connection that a batch needs", async () => {
  const { api } = await stackForTest(settings, tap.wrap);
  const id = await api.sale();
  await crowd(2, (index) => api.order(id, `early-${index}`));
  const reads = tap.hold(({ purpose }) => purpose !== "write");
  const hanging = crowd(60, (index) =>
    index % 3
      ? api.shopper("ann", "GET", "/v1/orders")
      : api.admin("GET", `/campaigns/${id}/audit`),
  );
  await reads.reached;

  const answer = await api.order(id, "bob");

  expect(answer.status).toBe(201);
  reads.release();
  await hanging;
});
