import { expect, test } from "vitest";
import { hashing } from "../../core/node-hashing.ts";
import { ballotRank } from "../rules/lists/ballot-proof.ts";
import { BallotChecker } from "./ballot-checker.ts";
import { objectsUnder } from "./json-members.ts";

async function read(name, text, size) {
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  const objects = [];
  for await (const object of objectsUnder(name, chunks())) objects.push(object);
  return objects;
}

test.each([1, 7, 1000])(
  "a record is read in pieces of %i, whatever its strings hold",
  async (size) => {
    const entries = [{ item: 'a"}]\\' }, { item: "{", more: { entries: [{}] } }];
    const record = { note: "entries", entriesBefore: [{}], entries, ballot: { beacon: {} } };
    const text = JSON.stringify(record, null, 1);

    expect(await read("entries", text, size)).toEqual(entries);
    expect(await read("ballot", text, size)).toEqual([record.ballot]);
    await expect(read("entries", text.slice(0, -9), size)).rejects.toThrow("cut short");
  },
);

const key = { seed: "seed", digest: "digest", signature: null };
const [best, worst] = ["x", "y"].sort(
  (a, b) => ballotRank(hashing, key, a) - ballotRank(hashing, key, b),
);

function checkerOf(first, second) {
  const checker = new BallotChecker(hashing, key, "");
  const pair = { item: "a", quantity: 2, allowSplit: false };
  checker.add({ ...pair, id: best, status: "waiting", ...first });
  checker.add({ ...pair, id: worst, status: "offered", ...second });
  return checker;
}

test.each([
  [{}, {}, 1],
  [{ quantity: 1 }, {}, 1],
  [{ allowSplit: true }, {}, 1],
  [{ quantity: 3 }, {}, 0],
  [{}, { allowSplit: true }, 0],
  [{ item: "b" }, {}, 0],
  [{ status: "offered" }, { status: "waiting" }, 0],
])("with the better entry %j and the worse %j, %i was passed over", (first, second, count) => {
  expect([...checkerOf(first, second).passedOver()]).toHaveLength(count);
});

test("someone whose offer came while the pages were being read was not passed over", () => {
  expect([...checkerOf({ status: "offered" }).passedOver(checkerOf())]).toEqual([]);
});
