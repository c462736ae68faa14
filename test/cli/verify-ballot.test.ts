import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bls12_381 } from "@noble/curves/bls12-381.js";
import { afterAll, describe, expect, test } from "vitest";
import { crowd } from "../support/api.ts";
import { published } from "../support/beacon.ts";
import { listSteps } from "../support/lists.ts";
import { startProvider } from "../support/mock-servers.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { runCli } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

const [relay, liar] = [await startProvider(), await startProvider()];
const { api, advance, inSeconds, stop } = await startStackWithMovableTime({
  beaconUrls: `${liar.url},${relay.url}/`,
});
afterAll(() => Promise.all([stop(), relay.stop(), liar.stop()]));

const { join: enter, ballotOf } = listSteps(api);
const { round, signature } = published;
/** A true point of the curve, which drand did not sign with. */
const forged = bls12_381.G1.Point.BASE.toHex();
liar.reply = () => [200, { round, signature: forged }];
relay.reply = () => undefined;

await advance({ seconds: (published.at - Date.now()) / 1000 - 600 });
// A node believes that the clock went back only after several readings.
for (let time = 0; time < 5; time++) await advance({ seconds: 0 });
const entriesCloseAt = new Date(published.at - 61_000).toISOString();
const ballot = { entriesCloseAt, reviewSeconds: 0, offerSeconds: 600, beacon: true };
const id = await api.sale({ stock: 3, ballot });
const entries = await crowd(8, (index) => enter(id, `user${index}`));
const page = `${api.urls[0]}/campaigns/${id}`;
const verify = (...args) => runCli(["verify-ballot", ...args]);

function verifyFile(record, ...args) {
  const file = join(scratchFolder(), "record.json");
  writeFileSync(file, JSON.stringify(record));
  return verify("--file", file, ...args);
}

async function savedRecord() {
  const { data } = (await api.send("GET", `/v1/campaigns/${id}/ballot/entries`)).body;
  return { ballot: await ballotOf(id), entries: data };
}

describe("one ballot, from its sealing on", () => {
  test("it waits through an outage and a forged signature, and operators are told", async () => {
    await advance({ seconds: (published.at - Date.parse(inSeconds(0))) / 1000 - 50 });
    await expect.poll(async () => (await ballotOf(id)).state).toBe("awaiting_beacon");
    expect(relay.requests).toEqual([]);

    await advance({ seconds: 60 });
    const alertsLater = () => advance({ seconds: 3 }).then(() => api.all("/alerts"));
    const problems = [expect.stringMatching(/not drand's for round 1000.*could not be read/)];
    await expect
      .poll(alertsLater, { interval: 200 })
      .toMatchObject([{ type: "beacon", campaignId: id, problems }]);

    expect(await ballotOf(id)).toMatchObject({
      state: "awaiting_beacon",
      seed: null,
      beacon: { round, signature: null, overdue: true },
    });
    expect(await verify(page)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("secret"),
    });
  });

  test("it is drawn once any relay gives the published round", async () => {
    relay.reply = () => [200, { round, signature }];
    await advance({ seconds: 3 });

    await expect.poll(async () => (await api.stock(id)).held).toBe(3);
    await expect.poll(() => api.all("/alerts")).toEqual([]);
    await expect.poll(() => ballotOf(id)).toMatchObject({ state: "drawn", beacon: { signature } });
    expect(relay.requests[0].url).toBe(
      "/52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971/public/1000",
    );
    await api.expectCleanAudit(id);
  });

  test("it checks out from its address, and from a saved record", async () => {
    const record = await savedRecord();
    const { rank } = record.entries.find((entry) => entry.id === entries[0].id);

    const [live, saved] = [await verify(page), await verifyFile(record, "--entry", entries[0].id)];

    expect([live.code, saved.code]).toEqual([0, 0]);
    expect(live.stdout).toMatch(/round 1000, .*\nEntries checked: 8. Mismatches: 0/);
    expect(saved.stdout).toContain(`has the rank ${rank}:`);
  });

  test("each part of a record that was tampered with is named", async () => {
    const record = await savedRecord();
    const ranked = record.entries.toSorted((first, second) => first.rank - second.rank);
    ranked[0].status = "waiting";
    ranked[1].rank += 1;
    ranked[7].quantity = 2;
    const passedOver = await verifyFile(record, "--entry", "mine");
    record.ballot.seed = "0".repeat(64);
    record.ballot.beacon.signature = forged;
    const reseeded = await verifyFile(record);

    expect([passedOver.code, reseeded.code]).toEqual([1, 1]);
    expect(passedOver.stdout.match(/(?<=MISMATCH: ).*/g)).toEqual([
      `entry ${ranked[1].id} has the rank ${ranked[1].rank}, not ${ranked[1].rank - 1}`,
      "the entries are not those that were sealed",
      `entry ${ranked[0].id} was passed over for entry ${ranked[2].id}`,
      "entry mine is not among those sealed",
    ]);
    expect(reseeded.stdout).toMatch(/MISMATCH: the seed.*\nMISMATCH: the beacon's signature/);
  });
});

test("a file that is not a record is not taken for a mismatch", async () => {
  expect(await verifyFile({ odds: {} })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not a ballot's record"),
  });
});
