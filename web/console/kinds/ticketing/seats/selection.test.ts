import { expect, test } from "vitest";
import { areaBetween, numbersIn } from "./selection.ts";

test.each([
  ["1-3, 9", [1, 2, 3, 9]],
  ["３ ～ １、９", [1, 2, 3, 9]],
  [" ", [1, 2, 3, 4, 9]],
])("%j names the seats %j", (typed, numbers) => {
  expect([1, 2, 3, 4, 9].filter(numbersIn(typed))).toEqual(numbers);
});

test.each(["1-", "A-", "1-2-3"])("%j is not a list of numbers", (typed) => {
  expect(numbersIn(typed)).toBeUndefined();
});

test.each([
  ["12a", ["12A"]],
  ["12, b", [12, "B"]],
  ["12-13", [12, "12A", 13]],
])("among lettered seats, %j names %j", (typed, numbers) => {
  expect([12, "12A", 13, "13A", "B"].filter(numbersIn(typed))).toEqual(numbers);
});

test("an area in a turned section follows its rows", () => {
  const seats = [0, 1, 2].flatMap((row) =>
    [0, 1, 2].map((number) => ({
      id: `${row}.${number}`,
      section: "Side",
      x: (number - row) * Math.SQRT1_2,
      y: (number + row) * Math.SQRT1_2,
    })),
  );
  const layout = { seats, sections: [{ name: "Side", angle: 45 }] };

  const area = areaBetween(layout, seats[0], seats[4]);

  expect(area.map(({ id }) => id)).toEqual(["0.0", "0.1", "1.0", "1.1"]);
});
