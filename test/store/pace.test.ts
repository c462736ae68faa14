import { expect, test } from "vitest";
import { Pace } from "../../src/notify/messages/pace.ts";
import { crowd } from "../support/api.ts";
import { stackForTest } from "../support/sites.ts";

test("several workers keep to one rate between them", async () => {
  const { nodes } = await stackForTest();
  const paces = [0, 1, 2].map((at) => new Pace(nodes[at % nodes.length].engine.store, "mail", 40));
  const startedAt = performance.now();

  await crowd(30, (index) => paces[index % 3].awaitTurn());

  // Each by itself would need 225 ms.
  expect(performance.now() - startedAt).toBeGreaterThan(700);
});
