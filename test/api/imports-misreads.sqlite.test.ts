import { afterAll, expect, test } from "vitest";
import { secrets, verdict } from "../support/api.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

async function dryRun(what, lines) {
  const id = await api.draft({ kind: "ticketing", stock: 0 });
  const path = `/v1/admin/campaigns/${id}/import/${what}?dryRun=true&encoding=utf-8`;
  return api.send("POST", path, { token: secrets.adminKey, rawBody: lines.join("\n") });
}

test.each([
  ["Stalls,1", "stalls,1", "section"],
  ["A区,1", "Ａ 区,1", "section"],
  ["Stalls,1", "Stalls,01", "row"],
  ["Stalls,3", "Stalls,3排", "row"],
])("%s and %s may be one chair, and are refused", async (first, second, field) => {
  const { body } = await dryRun("seats", [
    "item,section,row,number",
    `a,${first},1`,
    `a,${second},1`,
  ]);
  expect(body.errors).toMatchObject([{ row: 3, field }]);
});

test("a serial column is not the seat's number, which may end in 号", async () => {
  const { body } = await dryRun("seats", ["No.,Tier,Section,Row,Seat", "1,a,S,1,5号", "2,a,S,1,7"]);
  expect(body.rows.map(({ number }) => number)).toEqual([5, 7]);
});

test("a count in ten-thousands is refused", async () => {
  const answer = await dryRun("items", ["名称,价格,库存(万)", "A,1,5"]);
  expect([verdict(answer), answer.body.detail]).toEqual([
    "422 invalid_file",
    expect.stringContaining("库存(万)"),
  ]);
});

test("a row of totals does not become an item", async () => {
  const { body } = await dryRun("items", ["名称,价格,库存", "B,10,5", "C,20,5", "合计,30,10"]);
  expect(body.errors).toMatchObject([{ row: 4, message: expect.stringContaining("total") }]);
});
