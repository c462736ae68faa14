import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { fairnessSteps, people, wideRoom } from "../support/fairness.ts";
import { row, seated } from "../support/performances.ts";
import { drawTerms, offerTerms, prize } from "../support/promotions.ts";
import { startStack } from "../support/stack.ts";
import { bidding, task } from "../support/task-boards.ts";

const { api, stop } = await startStack();
afterAll(stop);

const { order, start, draw, bid, room, join, passFor, admitted, aCampaignFor } = fairnessSteps(api);
const [waitingRoom, refused] = [wideRoom, "403 pass_required"];

const board = { kind: "tasks", items: [task("a"), task("b")] };
const offer = (reserveStock) => offerTerms({ item: { stock: 2 }, rules: { reserveStock } });
const lottery = drawTerms({
  items: [prize("a", 1_000_000, { stock: 2 })],
  rules: { chancesTotal: 2 },
});

// Each has two units.
const kinds = [
  ["a sale", { stock: 2, perUserLimit: null }, order, 4, refused],
  ["a performance", { kind: "ticketing", items: [seated(row("A", [1, 2]))] }, order, 4, refused],
  ["a board", board, order, 4, refused],
  ["a bargain that reserves", offer(true), start, 4, refused],
  ["a bargain that does not", offer(false), start, 6, refused],
  ["a board with bidding", { ...board, ...bidding() }, bid, 6, "201"],
  ["a draw", lottery, draw, 6, "201"],
].map(([name, terms, act, passes, again]) => ({ name, terms, act, passes, again }));

test.each(kinds)(
  "$name lets $passes of six in, needs a pass, and answers $again to its second use",
  async ({ terms, act, passes, again }) => {
    const id = await api.sale({ ...terms, waitingRoom });
    expect(await admitted(id, people(6))).toEqual(people(passes));
    const pass = await passFor(id, "person-0");
    expect(verdict(await act(id, "person-0"))).toBe(refused);

    const first = await act(id, "person-0", { pass, key: "once" });

    expect(verdict(first)).toBe("201");
    expect((await act(id, "person-0", { key: "once" })).body).toEqual(first.body);
    expect(verdict(await act(id, "person-0", { pass }))).toBe(again);
    await api.expectCleanAudit(id);
  },
);

test("someone who has drawn keeps their pass in the room", async () => {
  const id = await api.sale({ ...lottery, waitingRoom });
  const pass = await passFor(id, "ann");

  expect(verdict(await draw(id, "ann", { pass }))).toBe("201");

  expect(await passFor(id, "ann")).toBe(pass);
});

test("a friend's help needs no pass", async () => {
  const { act: help } = await aCampaignFor("help", { waitingRoom });

  expect(verdict(await help("bob"))).toBe("201");
});

test("an empty board is not sold out, and lets people in as tasks arrive", async () => {
  const id = await api.sale({ kind: "tasks", items: [], waitingRoom });
  expect((await join(id, "ann")).body.pass).toBeNull();
  expect(await room(id)).toMatchObject({ state: "admitting", waiting: 1 });

  await api.admin("POST", `/campaigns/${id}/items`, { items: [task("a")] });

  expect(verdict(await order(id, "ann", { pass: await passFor(id, "ann") }))).toBe("201");
});

test("a pass is good for one person in one campaign, as it was written", async () => {
  const [id, other] = [await api.sale({ waitingRoom }), await api.sale({ waitingRoom })];
  const { pass, place } = (await join(id, "ann")).body;
  const longer = pass.replace(/^\d+/, (endsAt) => `${Number(endsAt) + 1}`);

  expect(verdict(await order(id, "bob", { pass }))).toBe(refused);
  expect(verdict(await order(other, "ann", { pass }))).toBe(refused);
  for (const wrong of [place, longer, `0${pass}`, `${pass}x`, pass.slice(0, -1), ".", "é", ""])
    expect(verdict(await order(id, "ann", { pass: wrong })), wrong).toBe(refused);
  expect(verdict(await order(id, "ann", { pass }))).toBe("201");
});
