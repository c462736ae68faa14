import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Api, secrets, tokenFor } from "../support/api.ts";
import { spawnCli } from "../support/processes.ts";
import { drawSteps, importSheet } from "../support/promotions.ts";
import { siteForTest } from "../support/sites.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

/** Every documented GET that can be aimed at the draw or its order, as everyone who may ask. */
async function readEverything(api, id, no) {
  const { paths } = (await api.send("GET", "/openapi.json")).body;
  const targets = Object.keys(paths)
    .filter((path) => paths[path].get && !/wechat|\/code$/.test(path))
    .map((path) => path.replace("{id}", id).replace("{no}", no).replace("{key}", "a"))
    .map((path) => (path.endsWith("/person") ? `${path}?person=ann` : path))
    .filter((path) => !path.includes("{"));
  const answers = [];
  for (const path of targets) {
    const tokens = path.includes("/admin/") ? [secrets.adminKey] : [undefined, tokenFor("ann")];
    for (const token of tokens) answers.push(await api.send("GET", path, { token }));
  }
  expect(answers.filter(({ status }) => status === 200).length).toBeGreaterThan(40);
  return answers;
}

test("the seed and the codes reach no answer, export, webhook or log, even when a command fails", async () => {
  const site = await siteForTest();
  const given = { ...site.given, ...allowLoopback, logLevel: "debug" };
  const node = spawnCli(["serve"], { given });
  const api = new Api((await node.printed(/listening on (http:[^"]+)"/))[1]);
  const { lotteryOfCodes, draw, give, codeOf, odds } = drawSteps(api);
  const receiver = await addReceiver(api);
  onTestFinished(receiver.stop);
  const id = await lotteryOfCodes(["HUSH-1", "HUSH-2", "HUSH-3"]);
  const { body: win } = await draw(id, "ann");
  expect((await codeOf(win)).body.code).toBe("HUSH-1");

  const seen = [
    win,
    await give(id, "bob"),
    await importSheet(api, id, "codes", "code\nHUSH-3\nHUSH-4\nHUSH-4"),
    await api.admin("PATCH", `/campaigns/${id}`, { title: "Another" }),
    await api.admin("PATCH", `/campaigns/${id}/items/a`, { description: "Another" }),
    await api.admin("POST", `/campaigns/${id}/copy`),
    await readEverything(api, id, win.orderNo),
  ];
  await site.sql(
    `create trigger broken before update on campaigns begin select raise(abort, 'no'); end`,
  );
  const broken = await draw(id, "cat");
  await site.sql("drop trigger broken");
  await site.sql("update draws set roll = roll + 1");
  const audit = await api.admin("GET", `/campaigns/${id}/audit`);
  await receiver.drained();
  seen.push(broken, audit, receiver.events(), await receiver.log());
  await api.admin("POST", `/campaigns/${id}/close`);
  const { seed } = await odds(id);
  node.child.kill("SIGTERM");
  const { stdout, stderr } = await node.ended;

  expect([broken.status, audit.body.ok, seed.length]).toEqual([500, false, 64]);
  expect(receiver.types()).toContain("prize.won");
  expect(stdout).toContain("a command failed");
  expect(
    `${JSON.stringify(seen)}${stdout}${stderr}`.match(`.{0,80}(${seed}|HUSH)`)?.[0],
  ).toBeUndefined();
  const disk = readdirSync(given.dataDir)
    .map((name) => readFileSync(join(given.dataDir, name), "latin1"))
    .join();
  expect([disk.includes(win.orderNo), disk.includes("HUSH")]).toEqual([true, false]);
});
