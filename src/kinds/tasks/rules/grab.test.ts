import { describe, expect, test } from "vitest";
import { aBoard } from "../../../../test/support/a-board.ts";
import { start } from "../../../../test/support/a-sale.ts";

const after = (seconds) => new Date(start + seconds * 1000).toISOString();

describe("grabbing", () => {
  test("gives each place to one worker, and each worker one place", () => {
    const board = aBoard({ task: { stock: 2 } });

    expect(board.grab("ann")).toMatchObject({ status: "held", amount: 1000 });

    expect(board.grab("ann")).toBeRefused("limit_reached");
    expect(board.grab("bob").status).toBe("held");
    expect(board.grab("cat")).toBeRefused("all_held");
  });

  test("is open from when the task appears until grabUntil", () => {
    const board = aBoard({ task: { appearsAt: start + 1000, grabUntil: start + 2000 } });
    board.advance({ milliseconds: 999 });
    expect(board.grab("ann")).toBeRefused("not_open");

    board.advance({ milliseconds: 1 });
    expect(board.grab("ann").status).toBe("held");

    board.advance({ seconds: 1 });
    expect(board.grab("ann", "b")).toBeRefused("closed");
  });

  test("needs every tag of the task", () => {
    const board = aBoard({ task: { tags: ["van", "lift"] } });

    expect(board.grab("ann", "a", { tags: ["van"] }).more.why).toBe("tags");
    expect(board.grab("ann", "a", { tags: ["lift", "van"] }).status).toBe("held");
  });

  test("is capped by unfinished tasks, which a submitted one still is", () => {
    const board = aBoard({ perUserLimit: 1 });
    const work = board.submit(board.begin("ann"));
    expect(board.grab("ann", "b")).toBeRefused("limit_reached");

    board.approve(work);

    expect(board.grab("ann", "b").status).toBe("held");
  });

  test.each([
    [false, { code: "not_eligible", more: { why: "dropped" } }],
    [true, { status: "held" }],
  ])("a task that one gave back, with regrab %s", (regrab, expected) => {
    const board = aBoard({ rules: { regrab } });

    board.giveBack(board.grab("ann"));

    expect(board.grab("ann")).toMatchObject(expected);
  });

  test("takes no bids", () => {
    expect(aBoard().bid("ann", 500)).toBeRefused("wrong_state");
  });
});

describe("a head start", () => {
  const headStart = [
    { minLevel: 5, seconds: 10 },
    { minLevel: 2, seconds: 30 },
  ];
  const rules = { mode: "priority", headStart };

  test.each([
    [4, 10],
    [2, 10],
    [1, 30],
    [undefined, 30],
  ])("keeps level %s waiting for %i seconds", (level, seconds) => {
    const board = aBoard({ rules });
    board.advance({ seconds, milliseconds: -1 });
    expect(board.grab("ann", "a", { level })).toMatchObject({
      code: "not_open",
      more: { until: after(seconds) },
    });

    board.advance({ milliseconds: 1 });

    expect(board.grab("ann", "a", { level }).status).toBe("held");
  });

  test("counts from publishing, and the highest level does not wait", () => {
    const board = aBoard({ rules, status: "draft" });
    board.advance({ seconds: 100 });

    board.run("setStatus", { status: "published" });

    expect(board.grab("ann").more.until).toBe(after(130));
    expect(board.grab("bob", "a", { level: 5 }).status).toBe("held");
  });
});

describe("a cool-down", () => {
  const rules = { coolDown: { drops: 2, withinSeconds: 100, seconds: 500 } };

  test("follows tasks that were given back or left to lapse, and then ends", () => {
    const board = aBoard({ rules });
    board.giveBack(board.grab("ann", "a"));
    board.grab("ann", "b");
    board.advance({ seconds: 60 });

    board.advance({ seconds: 499 });
    expect(board.grab("ann", "c").more).toEqual({ why: "cool_down", until: after(560) });

    board.advance({ seconds: 1 });
    expect(board.grab("ann", "c").status).toBe("held");
  });

  test("does not count a drop from before its window", () => {
    const board = aBoard({ rules });
    board.giveBack(board.grab("ann", "a"));
    board.advance({ seconds: 100 });

    board.giveBack(board.grab("ann", "b"));

    expect(board.grab("ann", "c").status).toBe("held");
  });

  test.each([
    ["a task that was taken away", (board) => board.release(board.begin("ann", "b"))],
    ["an assignment that was declined", (board) => board.giveBack(board.assign("ann", "b"))],
    ["approved work", (board) => board.approve(board.submit(board.begin("ann", "b")))],
  ])("does not count %s", (_name, end) => {
    const board = aBoard({ rules });
    board.giveBack(board.grab("ann", "a"));

    expect(end(board)).toHaveProperty("no");

    expect(board.grab("ann", "c").status).toBe("held");
  });
});

test("an assignment overrules tags and past drops, but not the cap", () => {
  const board = aBoard({ task: { tags: ["van"] }, perUserLimit: 1 });
  board.giveBack(board.grab("ann", "a", { tags: ["van"] }));

  expect(board.assign("ann", "a").status).toBe("held");
  expect(board.assign("ann", "b")).toBeRefused("limit_reached");
});
