import { expect, test, vi } from "vitest";
import { unlessCrossed } from "./crossed-edits.ts";

async function save(mine, theirs) {
  const send = vi.fn(async () => ({ ok: true, data: {} }));
  const read = async () => ({ ok: true, data: theirs });
  const { problem } = await unlessCrossed({ read, changesIn: (stored) => stored, send })(mine);
  return { isSent: send.mock.calls.length > 0, fields: problem?.errors.map(({ field }) => field) };
}

test.each([
  ["another field", { name: "Mine" }, { stock: 30 }],
  ["another rule", { rules: { regrab: true } }, { rules: { staleSeconds: 5 } }],
  ["the same value, as after a lost answer", { tags: ["van"] }, { tags: ["van"] }],
])("an edit is sent when someone else has set %s", async (_what, mine, theirs) => {
  expect(await save(mine, theirs)).toEqual({ isSent: true });
});

test.each([
  ["stock", { name: "Mine", stock: 12 }, { stock: 30 }],
  ["rules.staleSeconds", { rules: { staleSeconds: null } }, { rules: { staleSeconds: 5 } }],
  ["caps", { caps: { perDevice: 1 } }, { caps: { perAddress: 9 } }],
])("nothing is sent when someone else has changed %s too", async (field, mine, theirs) => {
  expect(await save(mine, theirs)).toEqual({ isSent: false, fields: [field] });
});
