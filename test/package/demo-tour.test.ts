// Here, and not in `npm test`, because it needs curl and a shell.
import { spawn } from "node:child_process";
import { expect, test } from "vitest";
import { startDemo } from "../support/demo.ts";
import { watch } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

/** Pastes the printed commands into a shell, and returns what each curl answered. */
async function paste(script) {
  const oneLineEach = 'curl() { command curl --silent --fail "$@"; echo; }';
  const env = { PATH: process.env.PATH };
  const shell = spawn("sh", ["-ec", `${oneLineEach}\n${script}`], { env });
  const { code, stdout, stderr } = await watch(shell).ended;
  expect(code, stderr).toBe(0);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("the printed commands work, and a second start adds no duplicates", async () => {
  const cwd = scratchFolder();
  const first = await startDemo(cwd);

  const [campaign, order, orders, audit] = await paste(first.script);

  expect(campaign).toMatchObject({ status: "published" });
  expect(order).toMatchObject({ campaignId: campaign.id, status: "held" });
  expect(orders.data).toEqual([order]);
  expect(audit).toEqual({ ok: true, problems: [] });
  first.child.kill("SIGINT");
  expect(await first.ended).toMatchObject({ code: 0, stderr: "" });

  const second = await startDemo(cwd);

  // The list shows stock, which the order has changed.
  const withoutStock = ({ campaigns }) => campaigns.map((listed) => ({ ...listed, stock: null }));
  expect(withoutStock(second)).toEqual(withoutStock(first));
  const [, nextOrder, bothOrders] = await paste(second.script);
  expect(bothOrders.data).toEqual([order, nextOrder]);
});
