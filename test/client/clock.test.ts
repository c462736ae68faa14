import { afterAll, afterEach, expect, test, vi } from "vitest";
import { secrets } from "../support/api.ts";
import { aClient, loseRequest } from "../support/clients.ts";
import { spawnNode } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

const trueNow = Date.now;
const tenMinutes = 600_000;
let deviceAheadMs = 0;
vi.spyOn(Date, "now").mockImplementation(() => trueNow() + deviceAheadMs);
afterAll(() => vi.restoreAllMocks());
afterEach(() => {
  deviceAheadMs = 0;
  vi.unstubAllGlobals();
});

// The node has a process of its own, so that its clock stays right.
const aNode = () => spawnNode({ ...secrets, dataDir: scratchFolder() });
const isRight = ({ clock }) => Math.abs(clock.now() - trueNow()) < 5000;

test("the time is the server's with the device ten minutes off, and after its clock jumps", async () => {
  const node = await aNode();
  for (const aheadMs of [tenMinutes, -tenMinutes]) {
    deviceAheadMs = aheadMs;
    const { client, wire } = aClient(node);

    expect(await client.clock.sync()).toBe(true);

    const readings = wire.requests.length;
    for (let time = 0; time < 100; time++) expect(isRight(client)).toBe(true);
    expect(wire.requests).toHaveLength(readings);

    deviceAheadMs = -6 * aheadMs;
    await expect.poll(() => isRight(client)).toBe(true);
  }
});

test("a failed reading is taken again later, without a request for each look", async () => {
  const { client, wire } = aClient(await aNode());
  deviceAheadMs = tenMinutes;
  wire.next(loseRequest);

  expect(await client.clock.sync()).toBe(false);

  for (let time = 0; time < 100; time++) client.clock.now();
  expect(wire.requests).toHaveLength(1);
  await expect.poll(() => isRight(client)).toBe(true);
});

test("the time is measured again when the page wakes", async () => {
  const document = Object.assign(new EventTarget(), { hidden: false });
  const { client, wire } = aClient(await aNode());
  vi.stubGlobal("document", document);
  await client.clock.sync();
  wire.requests.length = 0;

  document.dispatchEvent(new Event("visibilitychange"));

  await expect.poll(() => wire.requests[0]?.url).toMatch(/\/v1\/time$/);
});
