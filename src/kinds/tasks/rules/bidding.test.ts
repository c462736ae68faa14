import { describe, expect, test } from "vitest";
import { aBoard } from "../../../../test/support/a-board.ts";

const round = { seconds: 30 };
const withBidding = ({ rules, ...terms } = {}) =>
  aBoard({ rules: { mode: "bidding", biddingSeconds: round.seconds, ...rules }, ...terms });
const awards = (board, key) => board.holders(key).map(({ userId, amount }) => [userId, amount]);

describe("a bid", () => {
  test("is the only way to a task, and is at most its reward", () => {
    const board = withBidding();

    expect(board.grab("ann")).toBeRefused("wrong_state");
    expect(board.bid("ann", 1001).errors).toMatchObject([{ field: "amount" }]);
    expect(board.bid("ann", 1000).amount).toBe(1000);
  });

  test("that is sent again is made once", () => {
    const board = withBidding();
    const first = board.bid("ann", 500, { key: "k" });

    expect(board.bid("ann", 500, { key: "k" })).toEqual(first);
    expect(board.bid("ann", 400, { key: "k", digest: "other" })).toBeRefused("key_reused");
  });

  test("counts towards the day's limit once for each task", () => {
    const board = withBidding({ rules: { bidsPerDay: 1, biddingSeconds: 2 * 86_400 } });
    board.bid("ann", 500);
    expect(board.bid("ann", 400).amount).toBe(400);
    expect(board.bid("ann", 500, { item: "b" })).toBeRefused("limit_reached");

    board.advance({ seconds: 86_400 });

    expect(board.bid("ann", 500, { item: "b" }).amount).toBe(500);
  });

  test("fixes the closing time, whatever the board is changed to", () => {
    const board = withBidding();
    board.bid("ann", 500);
    expect(board.run("editCampaign", { rules: { biddingSeconds: 600 } })?.code).toBeUndefined();

    board.advance(round);

    expect(awards(board)).toEqual([["ann", 500]]);
    expect(board.bid("bob", 400)).toBeRefused("closed");
  });
});

describe("the award", () => {
  test("comes at the close, to the lowest bids and then the earliest, at the amounts bid", () => {
    const board = withBidding({ task: { stock: 2 } });
    board.bid("cat", 700);
    board.bid("ann", 700);
    board.bid("bob", 600);
    board.advance({ ...round, milliseconds: -1 });
    expect(awards(board)).toEqual([]);

    board.advance({ milliseconds: 1 });

    expect(awards(board)).toEqual([
      ["bob", 600],
      ["cat", 700],
    ]);
  });

  test("goes by each person's latest bid", () => {
    const board = withBidding();
    board.bid("ann", 500);
    board.bid("bob", 600);
    board.bid("ann", 700);

    board.advance(round);

    expect(awards(board)).toEqual([["bob", 600]]);
  });

  test("passes over a bid that is above a lowered reward", () => {
    const board = withBidding({ task: { stock: 2 } });
    board.bid("ann", 500);
    board.bid("bob", 501);
    board.run("editItem", { key: "a", price: 500 });

    board.advance(round);

    expect(awards(board)).toEqual([["ann", 500]]);
  });

  test("passes to the next bidder when it lapses, even where people may try again", () => {
    const board = withBidding({ rules: { regrab: true } });
    board.bid("ann", 500);
    board.bid("bob", 600);
    board.advance(round);

    board.advance({ seconds: 60 });

    expect(awards(board)).toEqual([["bob", 600]]);
  });

  test("is bid for again when it comes back and no bidder is left", () => {
    const board = withBidding();
    board.bid("ann", 500);
    board.advance(round);
    board.advance({ seconds: 60 });

    board.bid("bob", 900);
    board.advance(round);

    expect(awards(board)).toEqual([["bob", 900]]);
  });

  test("waits a round for a sole bidder who is at the cap", () => {
    const board = withBidding({ perUserLimit: 1 });
    const work = board.submit(board.accept(board.assign("ann", "b")));
    board.bid("ann", 500);
    board.advance(round);
    expect(awards(board)).toEqual([]);

    board.approve(work);
    board.advance(round);

    expect(awards(board)).toEqual([["ann", 500]]);
  });

  test.each([
    ["a closed board", "setStatus", { status: "closed" }],
    ["a withdrawn task", "withdrawTask", { key: "a" }],
  ])("is not made on %s", (_name, type, input) => {
    const board = withBidding();
    board.bid("ann", 500);
    board.run(type, input);

    board.advance(round);

    expect(awards(board)).toEqual([]);
  });
});
