import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { secrets } from "../support/api.ts";
import { stadiumFile, ticketingSteps } from "../support/performances.ts";
import { runCli } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startStack } from "../support/stack.ts";
import { workbook } from "../support/workbooks.ts";

const { api, nodes, stop } = await startStack();
afterAll(stop);

const { draftPerformance, purchase, reread } = ticketingSteps(api);
const [{ url }] = nodes;

function run(args, adminKey = secrets.adminKey) {
  return runCli(["import", ...args], { given: { adminKey, port: new URL(url).port } });
}

function saved(content) {
  const path = join(scratchFolder(), "座位 表");
  writeFileSync(path, content);
  return path;
}

test("seats are tried out, imported with progress, and refused row by row the second time", async () => {
  const id = await draftPerformance();
  const args = [id, "seats", saved(stadiumFile(3))];

  expect(await run([...args, "--dry-run"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Block 1.*would be imported: 3/s),
  });
  expect(await api.stock(id)).toMatchObject({ total: 6 });

  expect(await run(args)).toMatchObject({
    code: 0,
    stdout: "Rows imported: 3.\n",
    stderr: expect.stringContaining("saving"),
  });
  expect(await run(args)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/row 2: number.*row 3.*row 4.*Nothing was imported/s),
  });
  expect(await api.stock(id)).toMatchObject({ total: 9 });
});

test("a printed template of items is imported as it is", async () => {
  const id = await api.draft();

  const { stdout } = await run([id, "items", "--template", "zh-CN"]);

  expect(stdout).toMatch(/^\ufeff编号/);
  expect((await run([id, "items", saved(stdout), "--url", `${url}/`])).code).toBe(0);
  expect(await api.stock(id, "black")).toMatchObject({ total: 100 });
});

test("tracking numbers come from the workbook's sheet that is named", async () => {
  const id = await api.sale();
  const order = await purchase(id, "ann");
  const sheets = ["May", "June"].map((name) => ({
    name,
    rows: [
      ["Order", "Tracking"],
      [order.no, `SF-${name}`],
    ],
  }));

  expect((await run([id, "tracking", saved(workbook(sheets)), "--sheet", "June"])).code).toBe(0);

  expect(await reread(order)).toMatchObject({ status: "fulfilled", trackingNumber: "SF-June" });
});

test("a missing file or a wrong key exits 2 with its cause", async () => {
  const id = await api.draft();

  expect(await run([id, "items", join(scratchFolder(), "absent.csv")])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/absent.csv.*ENOENT/),
  });
  expect(await run([id, "items", saved("name")], "w".repeat(40))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/key/i),
  });
});

test("the template for codes is filled in and imported, and its code then takes money off", async () => {
  const id = await api.sale();
  const { stdout: template } = await run([id, "promo-codes", "--template", "zh-CN"]);

  const imported = await run([id, "promo-codes", saved(`${template}春天,,0.25\n`)]);

  expect(imported).toMatchObject({ code: 0, stdout: "Rows imported: 2.\n" });
  expect((await api.order(id, "ann", { promoCode: "春天" })).body.amount).toBe(75);
});
