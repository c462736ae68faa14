import { expect, test } from "vitest";
import { squareOf, squaresOf } from "./squares.ts";

test("with 1 to 100 prizes, every result lands on a square that stands for it", () => {
  for (let count = 1; count <= 100; count++) {
    const keys = Array.from({ length: count }, (_, index) => `prize-${index}`);
    const squares = squaresOf(keys);
    const named = squares.flatMap(({ key }) => key ?? []);
    const landing = (prize, roll = 0) => squares[squareOf(squares, { prize, roll })];

    expect(squares).toHaveLength(8);
    expect(named).toEqual(keys.slice(0, count < 8 ? count : 6));
    for (const key of keys) {
      expect(landing(key)).toEqual(
        named.includes(key) ? { kind: "prize", key } : { kind: "others", count: count - 6 },
      );
    }
    for (const roll of [0, 1, 5, 999_999]) expect(landing(null, roll)).toEqual({ kind: "nothing" });
  }
});
