import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { Api, crowd, secrets, tally, verdict } from "../support/api.ts";
import { spawnNode } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const endWriter = fileURLToPath(new URL("../support/end-writer.js", import.meta.url));
const failPoolThread = fileURLToPath(new URL("../support/fail-pool-thread.js", import.meta.url));

test("a node's threads sell, deliver, import, export and audit together, and the writer's death ends it", async () => {
  const given = { ...secrets, ...allowLoopback, dataDir: scratchFolder() };
  const node = await spawnNode(given, {
    nodeFlags: ["--import", endWriter, "--import", failPoolThread],
  });
  const api = new Api(node.url);
  const receiver = await addReceiver(api, { events: ["order.held"] });
  onTestFinished(receiver.stop);
  const id = await api.sale({ stock: 100 });
  const path = `/v1/admin/campaigns/${id}`;
  const call = (ending, init) =>
    fetch(node.url + path + ending, {
      headers: { authorization: `Bearer ${secrets.adminKey}` },
      ...init,
    });

  const answers = await crowd(120, (index) => api.order(id, `shopper-${index}`));
  expect(tally(answers)).toEqual({ 201: 100, "410 all_held": 20 });
  await node.printed(/"requestIds":.*"committed"/);

  // A thread of the pool that cannot start fails its request, and the next request starts another.
  expect((await call("/takings")).status).toBe(500);
  await node.printed(/too many open files.*a thread for long requests failed/);

  const refused = await call("/import/items", {
    method: "POST",
    body: "key,name,price,stock\nb,B,x,1\n",
  });
  expect(await refused.json()).toMatchObject({
    code: "invalid_file",
    errors: [{ row: 2, field: "price" }],
  });
  const imported = await call("/import/items", {
    method: "POST",
    body: "key,name,price,stock\nb,B,1,1\n",
  });
  expect(await imported.json()).toMatchObject({ imported: 1 });
  expect(await api.stock(id, "b")).toMatchObject({ available: 1 });

  // Together they take both threads of the pool.
  const [exported, ledger] = await Promise.all([call("/orders.csv"), call("/ledger.csv")]);
  expect((await ledger.text()).trim().split("\r\n")).toHaveLength(103);
  expect(exported.headers.get("content-disposition")).toMatch(/attachment/);
  expect((await exported.text()).trim().split("\r\n")).toHaveLength(101);
  expect((await call("/orders.csv", { headers: {} })).status).toBe(401);
  expect(verdict(await api.admin("POST", `/campaigns/${id}/repair`, { dryRun: true }))).toBe("200");
  await api.expectCleanAudit(id);
  await receiver.drained();
  expect(new Set(receiver.ids()).size).toBe(100);

  node.child.kill("SIGUSR2");
  expect(await node.ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("writer-thread has ended"),
  });
});
