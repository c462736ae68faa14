import { expect, onTestFinished, test } from "vitest";
import { check, gatherEvidence } from "../chaos/checker/check.ts";
import { inWorkersBatch } from "../chaos/faults/moments.ts";
import { play } from "../chaos/play.ts";
import { startStack } from "../chaos/stack/stack.ts";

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
  async function inject(chaos) {
    await inWorkersBatch(chaos, "written", ({ cut }) => {
      doomed = cut;
    });
    return {};
  }
  const chaos = { seed: 1, faults: ["lying-commit"] };

  await play(stack, chaos, { "lying-commit": { inject } });

  expect(check(await gatherEvidence(stack, chaos))).toContainEqual({
    rule: "lost",
    detail: expect.stringMatching(/the order by probe-.* succeeded, and has no row/),
  });
}, 600_000);
