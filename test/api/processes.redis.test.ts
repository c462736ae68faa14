import { expect, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { spawnNode } from "../support/processes.ts";
import { siteForTest } from "../support/sites.ts";
import { tryToConnect } from "../support/sockets.ts";

test("two processes sell on one port, with one log and one set of metrics, and drain together", async () => {
  const site = await siteForTest();
  const settings = { processes: "2", role: "api", maxSockets: "1", metricsPort: "0" };
  const node = await spawnNode({ ...site.given, ...settings });
  const [, metricsUrl] = await node.printed(/"metricsUrl":"([^"]+)"/);
  const scrape = async () => (await (await fetch(`${metricsUrl}/metrics`)).text()).split("\n");
  const api = new Api(node.url);

  // Each process takes one socket, and they are handed connections in turn.
  const sockets = [await tryToConnect(node), await tryToConnect(node), await tryToConnect(node)];
  expect(sockets.map(verdict)).toEqual(["101", "101", "503 busy"]);

  const id = await api.sale({ stock: 15 });
  const answers = await crowd(20, (index) => api.order(id, `shopper-${index}`));
  expect(tally(answers)).toEqual({ 201: 15, "410 all_held": 5 });
  await expect
    .poll(scrape)
    .toEqual(
      expect.arrayContaining([
        'rushgate_answers_total{route="placeOrder",status="201"} 15',
        'rushgate_answers_total{route="placeOrder",status="410"} 5',
        "rushgate_database_up 1",
      ]),
    );

  node.child.kill("SIGTERM");
  // All processes share standard error, so this also waits for each of them to end.
  const { code, stdout, stderr } = await node.ended;
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  const messages = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).msg);
  expect(messages).toContain("committed");
  expect(messages.filter((message) => /listening|draining/.test(message))).toEqual([
    `Rushgate is listening on ${node.url}`,
    "draining",
  ]);
});
