import { expect, test } from "vitest";
import { Api, verdict } from "../support/api.ts";
import { expectStoredAsTold, insist } from "../support/shoppers.ts";
import { connectTo, patient, siteForTest, stackForTest } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { stackName } from "../support/stack.ts";

const tap = new SqlTap();

test("a batch that loses a deadlock is run again, and its shopper never knows", async () => {
  const stack = await stackForTest(patient, tap.wrap);
  const { api, nodes } = stack;
  const id = await api.sale();
  const faults = [];
  let crossing: Promise<unknown>;
  tap.intercept((_statement, send) =>
    send().catch(async (error) => {
      faults.push(nodes[0].engine.store.dialect.faultOf(error));
      // A retry that took the freed lock ahead of the rival would deadlock with it again.
      await crossing;
      throw error;
    }),
  );
  // The node must be the victim. PostgreSQL picks who looks first, and InnoDB who wrote least.
  const rival = await connectTo(stack);
  if (stackName !== "mariadb") await rival.query("set deadlock_timeout = '60s'");
  await rival.query("begin");
  const rows = Array.from({ length: 100 }, (_, index) => ({ version: -index, applied_at: 0 }));
  await rival.insert("migrations", rows);
  await rival.query("select * from items for update");
  const itemWrite = tap.hold(({ sql }) => /^update .items./.test(sql));

  const ordering = api.order(id, "ann");
  await itemWrite.reached;
  crossing = rival.query(`select * from campaigns where id = '${id}' for update`);
  itemWrite.release();
  await crossing;
  await rival.query("rollback");

  const answer = await ordering;
  expect(verdict(answer)).toBe("201");
  expect(faults).toEqual(["deadlock"]);
  await expectStoredAsTold(api, id, [answer]);
});

test("a campaign that stays locked answers 503, and holds up no other", async () => {
  const stack = await stackForTest({ databaseTimeoutMs: "2000" });
  const { api } = stack;
  const [locked, free] = [await api.sale(), await api.sale()];
  const rival = await connectTo(stack);
  await rival.query("begin");
  await rival.query(`select * from campaigns where id = '${locked}' for update`);

  const [stuck, other] = await Promise.all([
    api.admin("POST", `/campaigns/${locked}/pause`),
    insist(api, free, "bob"),
  ]);

  expect([stuck, other].map(verdict)).toEqual(["503 busy", "201"]);
  await rival.query("rollback");
  expect(verdict(await insist(api, locked, "ann"))).toBe("201");
});

test("a node that freezes inside a batch loses the lock, and cannot commit when it thaws", async () => {
  const site = await siteForTest();
  const alone = { redisUrl: undefined };
  const frozen = new Api(
    (await site.startNode({ ...alone, databaseTimeoutMs: "1000" }, tap.wrap)).url,
  );
  const api = new Api((await site.startNode(alone)).url);
  const id = await api.sale({ stock: 1 });
  const commit = tap.hold(({ sql }) => sql === "commit");
  const anns = insist(frozen, id, "ann");
  await commit.reached;

  const bobs = await insist(api, id, "bob");
  commit.release();

  expect([bobs, await anns].map(verdict)).toEqual(["201", "410 all_held"]);
  await expectStoredAsTold(api, id, [bobs]);
});
