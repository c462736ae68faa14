import { expect, onTestFinished, test } from "vitest";
import { check, gatherEvidence } from "../night/checker/check.ts";
import { inWorkersBatch } from "../night/faults/moments.ts";
import { play } from "../night/play.ts";
import { startStack } from "../night/stack/stack.ts";

/** A message of PostgreSQL's protocol. */
function message(type, text) {
  const length = Buffer.alloc(4);
  length.writeInt32BE(text.length + 4);
  return Buffer.concat([Buffer.from(type), length, Buffer.from(text)]);
}

test("the checker catches a database that acknowledges a commit which it rolled back", async () => {
  const stack = await startStack("postgres+single");
  onTestFinished(() => stack.stop());
  let doomed = null;
  stack.wire.tap(({ cut: connection, isCommit, side }) => {
    if (connection !== doomed || !isCommit) return undefined;
    if (side === "request") return message("Q", "rollback\0");
    doomed = null;
    return Buffer.concat([message("C", "COMMIT\0"), message("Z", "I")]);
  });
  async function inject(night) {
    await inWorkersBatch(night, "written", ({ cut }) => {
      doomed = cut;
    });
    return {};
  }
  const night = { seed: 1, faults: ["lying-commit"] };

  await play(stack, night, { "lying-commit": { inject } });

  expect(check(await gatherEvidence(stack, night))).toContainEqual({
    rule: "lost",
    detail: expect.stringMatching(/the order by probe-.* succeeded, and has no row/),
  });
}, 600_000);
