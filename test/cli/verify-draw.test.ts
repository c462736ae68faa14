import { createHash, createHmac } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { crowd } from "../support/api.ts";
import { runCli } from "../support/processes.ts";
import { drawSteps, prize } from "../support/promotions.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startStack } from "../support/stack.ts";

const { api, given, sql, stop } = await startStack();
afterAll(stop);

const { lottery, draw, odds } = drawSteps(api);
const userId = "安:1";
const verify = (...args) => runCli(["verify-draw", ...args], { given: { dataDir: given.dataDir } });

async function aClosedDraw() {
  const id = await lottery({
    items: [prize("mug", 300_000), prize("car", 10), prize("pin", 400_000, { stock: 99 })],
    rules: { chancesPerDay: null, maxWinsPerUser: 2, consolation: "pin" },
  });
  const { commitment } = await odds(id);
  await crowd(30, (at) => draw(id, at < 20 ? userId : "bob"));
  await api.admin("POST", `/campaigns/${id}/close`);
  const { data: draws } = (await api.shopper(userId, "GET", `/v1/campaigns/${id}/draws`)).body;
  return { id, commitment, record: { odds: await odds(id), draws } };
}

function verifyFile(record, ...args) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "record.json"), JSON.stringify(record));
  return runCli(["verify-draw", "--file", "record.json", ...args], { cwd });
}

const saying = (code, words) => ({
  code,
  [code === 2 ? "stderr" : "stdout"]: expect.stringContaining(words),
});

test("the documented formulas give the commitment and the rolls, with none of the product's code", async () => {
  const { id, commitment, record } = await aClosedDraw();
  const { seed } = record.odds;
  const committed = `["rushgate-draw-1","${id}","${seed}",[["mug",300000],["car",10],["pin",400000]],"pin",2]`;
  function roll(number, attempt = 0) {
    const bytes = createHmac("sha256", seed).update(`${number}:${attempt}:${userId}`).digest();
    const value = bytes.readUInt32BE();
    return value >= 4_294_000_000 ? roll(number, attempt + 1) : value % 1_000_000;
  }
  const shares = Object.entries({ mug: 300_000, car: 300_010, pin: 700_010 });

  expect(createHash("sha256").update(committed).digest("hex")).toBe(commitment);
  expect(record.draws.toReversed()).toMatchObject(
    Array.from({ length: 20 }, (_, index) => ({
      roll: roll(index + 1),
      rolled: shares.find(([, end]) => roll(index + 1) < end)?.[0] ?? null,
    })),
  );
});

test("a database's draws pass, until a result is altered", async () => {
  const { id, commitment } = await aClosedDraw();
  expect(await verify(id, "--commitment", commitment.toUpperCase())).toMatchObject(
    saying(0, "Draws checked: 30. Mismatches: 0."),
  );

  await sql(`update draws set prize = 'car', rolled = 'car', roll = 300000
    where campaign_id = '${id}' and user_id = 'bob' and number = 10`);

  expect(await verify(id)).toMatchObject(saying(1, 'MISMATCH: draw 10 of "bob": its roll'));
});

test("a win passed off as gone, and a last draw removed, are both caught", async () => {
  const id = await lottery();
  for (const person of ["ann", "ann", "bob"]) await draw(id, person);
  await api.admin("POST", `/campaigns/${id}/close`);
  const own = `campaign_id = '${id}' and user_id`;
  await sql(
    `update draws set prize = null, order_no = null, downgrade = 'prize_gone' where ${own} = 'bob'`,
  );
  await sql(`delete from draws where ${own} = 'ann' and number = 2`);

  const { code, stdout } = await verify(id);

  expect(code).toBe(1);
  expect(stdout.match(/no draw won it/g)).toHaveLength(2);
  expect(stdout).toContain("marked as gone, which the seed cannot confirm: 1.");
});

test("a shopper's record passes with no database, but not altered or against another commitment", async () => {
  const { record } = await aClosedDraw();
  const draws = record.draws.with(0, { ...record.draws[0], prize: "car", downgrade: null });

  expect(await verifyFile(record)).toMatchObject(saying(0, "Draws checked: 20. Mismatches: 0."));
  expect(await verifyFile({ ...record, draws })).toMatchObject(saying(1, "MISMATCH: draw 20 "));
  expect(await verifyFile(record, "--commitment", "0".repeat(64))).toMatchObject(
    saying(1, "not the ones that were committed to"),
  );
});

test("an open draw's seed is not shown, and a mistake does not exit like a mismatch", async () => {
  expect(await verify(await lottery())).toMatchObject({ ...saying(2, "not closed"), stdout: "" });
  expect(await verify(await api.sale())).toMatchObject(saying(2, "There is no draw"));
  expect(await verifyFile({ draws: [] })).toMatchObject(saying(2, "not a draw's record"));
});
