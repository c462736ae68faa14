import { describe, expect, test } from "vitest";
import { aBoard } from "../../../../test/support/a-board.ts";
import { start } from "../../../../test/support/a-sale.ts";

const at = (seconds) => start + seconds * 1000;
const deadlineOf = (order) => order.details.work.deadline;

test("a task that is not accepted in time goes to the next worker", () => {
  const board = aBoard();
  const hold = board.grab("ann");

  board.advance({ seconds: 60 });

  expect(board.accept(hold)).toBeRefused("wrong_state");
  expect(board.grab("bob").status).toBe("held");
});

describe("a deadline", () => {
  test.each([
    [{ deadline: at(500) }, 500],
    [{ workSeconds: 100 }, 110],
    [{ deadline: at(500), workSeconds: 100 }, 110],
    [{ deadline: at(50), workSeconds: 100 }, 50],
  ])("of a task with %j, accepted after ten seconds, is at %i", (task, seconds) => {
    const board = aBoard({ task });
    const hold = board.grab("ann");

    board.advance({ seconds: 10 });

    expect(deadlineOf(board.accept(hold))).toBe(at(seconds));
  });

  test("that is missed frees the place, and the next worker gets as long as the first had", () => {
    const board = aBoard({ task: { deadline: at(500) } });
    const work = board.begin("ann");
    board.advance({ seconds: 500, milliseconds: -1 });
    expect(board.look(work).status).toBe("confirmed");

    board.advance({ milliseconds: 1 });

    expect(board.look(work).status).toBe("expired");
    expect(deadlineOf(board.begin("bob"))).toBe(at(1000));
  });

  test.each([
    ["accept", "grab", 60],
    ["submit", "begin", 100],
  ])("to %s holds even when its timer is late", (step, take, seconds) => {
    const board = aBoard({ task: { workSeconds: 100 } });
    const order = board[take]("ann");

    board.advance({ seconds, wakes: false });

    expect(board[step](order)).toBeRefused("wrong_state");
  });

  test.each([
    [900, 900],
    [100, 500],
  ])("that is edited from 500 to %i is at %i for its holder", (edited, expected) => {
    const board = aBoard({ task: { deadline: at(500) } });
    const work = board.begin("ann");

    board.run("editItem", { key: "a", details: { deadline: at(edited) } });

    expect(board.look(work).dueAt).toBe(at(expected));
    expect(deadlineOf(board.look(work))).toBe(at(expected));
  });

  test("is extended once for each key", () => {
    const board = aBoard({ task: { workSeconds: 100 } });
    const work = board.begin("ann");
    const extend = (digest) => board.extend(work, { seconds: 50, key: { id: "k", digest } });

    extend("same");

    expect(deadlineOf(extend("same"))).toBe(at(150));
    expect(extend("other")).toBeRefused("key_reused");
  });

  test("that was never set leaves old work with its worker, listed as stale until submitted", () => {
    const board = aBoard({ rules: { staleSeconds: 100 } });
    const work = board.begin("ann");

    board.advance({ seconds: 100 });
    expect(board.listed("stale")).toEqual([work.no]);

    expect(board.submit(work).status).toBe("submitted");
    expect(board.listed("stale")).toEqual([]);
  });
});

describe("review", () => {
  test("is only of submitted work, and approval uses up the place", () => {
    const board = aBoard();
    const work = board.begin("ann");
    expect(board.approve(work)).toBeRefused("wrong_state");
    board.submit(work);
    expect(board.listed("review")).toEqual([work.no]);
    expect(board.giveBack(work)).toBeRefused("wrong_state");

    expect(board.approve(work).status).toBe("fulfilled");

    expect(board.listed("review")).toEqual([]);
    expect(board.grab("bob")).toBeRefused("sold_out");
  });

  test.each([
    [100, 400],
    [490, 60],
  ])("stops the clock: work submitted after %i of 500 seconds gets %i more", (spent, left) => {
    const board = aBoard({ task: { workSeconds: 500 } });
    const work = board.begin("ann");
    board.advance({ seconds: spent });
    board.submit(work);
    board.advance({ seconds: 5000 });

    const sentBack = board.reject(work, { reason: "Blurred" });

    expect(sentBack.status).toBe("confirmed");
    expect(sentBack.details.work).toMatchObject({
      deadline: board.now() + left * 1000,
      submissions: [{ rejection: "Blurred" }],
    });
    expect(board.listed("review")).toEqual([]);
  });

  test("outlasts the withdrawal of a task, which ends all other work on it", () => {
    const board = aBoard({ task: { stock: 3 } });
    const [submitted, begun] = [board.submit(board.begin("ann")), board.begin("bob")];

    board.run("withdrawTask", { key: "a" });

    expect(board.look(begun).status).toBe("cancelled");
    expect(board.approve(submitted).status).toBe("fulfilled");
    expect(board.stock()).toMatchObject({ total: 1, available: 0 });
  });
});
