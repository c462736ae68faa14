import { expect, test } from "vitest";
import { tally } from "../support/api.ts";
import { expectStoredAsTold, insist, stream } from "../support/shoppers.ts";
import { connectTo, otherConnections, stackForTest } from "../support/sites.ts";
import { stackName } from "../support/stack.ts";

test("when the server drops every connection in mid-sale, each shopper still gets one order", async () => {
  const stack = await stackForTest();
  const { api } = stack;
  const id = await api.sale({ stock: 600, perUserLimit: null });
  const operator = await connectTo(stack);
  let dropped = 0;
  async function dropAll() {
    for (const { id } of await otherConnections(operator)) {
      const drop = stackName === "mariadb" ? `kill ${id}` : `select pg_terminate_backend(${id})`;
      // It may have closed by itself since it was listed.
      await operator.query(drop).catch(() => {});
      dropped += 1;
    }
  }

  const answers = await stream(600, 32, async (index) => {
    if (index === 150 || index === 350) await dropAll();
    return insist(api, id, `shopper-${index}`);
  });

  expect(dropped).toBeGreaterThan(1);
  expect(tally(answers)).toEqual({ 201: 600 });
  await expect
    .poll(async () => (await api.admin("GET", `/campaigns/${id}/audit`)).status)
    .toBe(200);
  await expectStoredAsTold(api, id, answers);
});
