import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { LaneRun } from "./lane-run.ts";

/** A lane of two at a time, whose first two jobs have been done. */
async function aQuickLane(terms) {
  const rig = { lane: { concurrency: 2, ...terms }, begun: [], isStalled: false };
  rig.run = new LaneRun(
    () => rig.lane,
    (_lane, job) => {
      rig.begun.push(job);
      return rig.isStalled ? new Promise(() => {}) : Promise.resolve({ status: "done" });
    },
  );
  expect(rig.run.wanted).toBe(2);
  rig.run.exchange(0, ["a", "b"]);
  await nextTurn();
  return rig;
}

test("a lane takes ahead as many jobs as it has just done, and runs no more at once", async () => {
  const rig = await aQuickLane();
  expect(rig.run.wanted).toBe(4);

  rig.isStalled = true;
  rig.run.exchange(2, ["c", "d", "e", "f"]);

  expect(rig.begun).toEqual(["a", "b", "c", "d"]);
  expect(rig.run.wanted).toBe(0);
});

test("jobs that were not begun go back when the lane is gone", async () => {
  const rig = await aQuickLane();
  rig.isStalled = true;
  rig.run.exchange(2, ["c", "d", "e", "f"]);

  rig.lane = undefined;

  expect(rig.run.results()).toEqual([
    ["e", undefined],
    ["f", undefined],
  ]);
});

test.each([
  [{ endsInCommit: true }, "pending"],
  [{}, "done"],
])(
  "after an outage, the finished jobs of a lane with %o are stored as %s",
  async (terms, status) => {
    const { run } = await aQuickLane(terms);

    run.noteOutage();

    expect(run.results().map(([, attempt]) => attempt.status)).toEqual([status, status]);
  },
);
