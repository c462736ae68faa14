import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Api, tokenFor } from "../support/api.ts";
import { ticketingSteps } from "../support/performances.ts";
import { spawnCli } from "../support/processes.ts";
import { siteForTest } from "../support/sites.ts";

test("a document's number reaches neither the log nor the disk, even when a command fails", async () => {
  const site = await siteForTest();
  const node = spawnCli(["serve"], { given: { ...site.given, logLevel: "debug" } });
  const api = new Api((await node.printed(/listening on (http:[^"]+)"/))[1]);
  const { performance, purchase, manage } = ticketingSteps(api);
  const id = await performance({ rules: { namedTickets: true } });
  const named = (last) => ({
    holders: [{ name: "Ann Lee", document: `11010119900307123${last}` }],
  });

  await purchase(id, "ann", named(1));
  await manage(id, "POST", "/ticket-search", { text: "110101199003071231" });
  const cutShort = await api.send("POST", `/v1/campaigns/${id}/orders`, {
    token: tokenFor("bob"),
    headers: { "idempotency-key": "k" },
    rawBody: JSON.stringify(named(2)).slice(0, -2),
  });
  await site.sql(`insert into reservations values ('${id}', 'seat:A6', 'ANOTHER')`);
  const broken = await api.order(id, "bob", { lines: [{ seats: ["A6"] }], ...named(3) });
  node.child.kill("SIGTERM");
  const { stdout, stderr } = await node.ended;

  expect([cutShort.status, broken.status]).toEqual([400, 500]);
  const { dataDir } = site.given;
  const disk = readdirSync(dataDir)
    .map((name) => readFileSync(join(dataDir, name), "latin1"))
    .join();
  expect(stdout).toContain("a command failed");
  expect(disk.includes("Ann Lee")).toBe(true);
  expect(disk.includes("19900307")).toBe(false);
  expect(stdout + stderr + JSON.stringify([cutShort, broken])).not.toContain("19900307");
});
