import { createHash } from "node:crypto";

/** Each list of labels has a stream of its own, so a new draw in one place moves no other. */
export function createRandom(...labels) {
  let count = 0;
  const fraction = () =>
    createHash("sha256")
      .update(`${labels.join("/")}/${count++}`)
      .digest()
      .readUInt32BE() /
    2 ** 32;
  const between = (least, most) => least + Math.floor(fraction() * (most - least + 1));
  return {
    between,
    chance: (share) => fraction() < share,
    pick: (choices) => choices[between(0, choices.length - 1)],
    shuffle: (values) =>
      values
        .map((value) => ({ value, rank: fraction() }))
        .sort((first, second) => first.rank - second.rank)
        .map(({ value }) => value),
  };
}
