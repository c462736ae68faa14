import { expect, test } from "vitest";
import { CampaignWatch } from "./campaign-watch.ts";

test("a campaign is told again when a value changes, and not when its fields change places", async () => {
  const read = { id: "x", closesAt: null, items: [{ key: "a", held: 1 }] };
  const watch = new CampaignWatch("x", { send: async () => ({ ok: true, data: read }) });
  const told = [];
  watch.listeners.add(({ data }) => told.push(data));
  const reordered = { items: [{ held: 1, key: "a" }], closesAt: null, id: "x" };
  const changes = [
    { ...read, items: [{ key: "a", held: 2 }] },
    { ...read, items: [] },
    { ...read, items: [], closesAt: "2030-01-01T00:00:00.000Z" },
  ];

  await watch.poll();
  for (const campaign of [reordered, ...changes]) watch.hear({ type: "campaign", campaign });

  expect(told).toEqual([read, ...changes]);
});
