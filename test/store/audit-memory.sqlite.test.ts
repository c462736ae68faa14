import { expect, test } from "vitest";
import { runCli } from "../support/processes.ts";
import { stackForTest } from "../support/sites.ts";
import { aBoard } from "../support/task-boards.ts";

const tasks = 100_000;

test("a board of 100,000 tasks is audited in a heap of 48 MB, and its one fault is found", async () => {
  const { api, nodes, sql, given } = await stackForTest();
  const { id } = await aBoard(api);
  await nodes[0].stop();
  // Copies of the board's one task, each with its ledger entry and its place in the hall.
  const numbers = `with recursive copy (n) as (select 2 union all select n + 1 from copy where n < ${tasks})`;
  for (const [table, changes] of [
    ["items", "item_key = 'task-' || n, position = position + n"],
    ["hall", "item_key = 'task-' || n, position = position + n"],
    ["ledger", "item_key = 'task-' || n, seq = n"],
  ]) {
    await sql(`create table copies as ${numbers} select * from ${table}, copy`);
    await sql(`update copies set ${changes}`);
    await sql("alter table copies drop column n");
    await sql(`insert into ${table} select * from copies`);
    await sql("drop table copies");
  }
  await sql(`update campaigns set ledger_length = ${tasks}, details = json_set(details,
    '$.summary.stock.total', ${tasks}, '$.summary.stock.available', ${tasks}, '$.summary.openTasks', ${tasks})`);
  await sql("update ledger set available = 2 where item_key = 'task-5'");

  const { code, stdout, stderr } = await runCli(["audit", id], {
    given: { dataDir: given.dataDir },
    nodeFlags: ["--max-old-space-size=48"],
  });

  expect(code, stderr).toBe(1);
  expect(stdout.match(/^ {2}.*/gm)).toEqual([
    '  item "task-5": ledger entry 5 does not follow from the entries before it',
  ]);
});
