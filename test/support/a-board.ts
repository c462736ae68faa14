import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { defaultItemTerms } from "../../src/core/item.ts";
import { aCampaign } from "./a-sale.ts";

const request = (userId, more) => ({ userId, key: randomUUID(), digest: "same", ...more });

/** A published board in memory. Tasks "a", "b" and "c" have one place that pays 1000, and a minute to accept it. */
export function aBoard({ task: { stock = 1, ...details } = {}, ...terms } = {}) {
  const board = aCampaign({ kind: "tasks", holdSeconds: 60, perUserLimit: null, ...terms });
  const post = (key) =>
    board.run("addItems", {
      items: [{ ...defaultItemTerms, key, name: key, price: 1000, stock, details }],
    });
  for (const key of ["a", "b", "c"]) expect(post(key)).toEqual([]);
  const onOrder =
    (type, usual) =>
    ({ no }, more) =>
      board.run(type, { no, ...usual, ...more });
  const grab = (userId, item = "a", caller = {}) =>
    board.run("placeOrder", request(userId, { lines: [{ item, quantity: 1 }], caller }));
  const accept = onOrder("acceptTask");

  return {
    ...board,
    /** Moves the time, and wakes the orders and then the tasks. */
    advance(time) {
      board.advance(time);
      for (const key of board.stored.items.keys()) board.run("wakeItem", { key });
    },
    grab,
    accept,
    /** Grabs and accepts. */
    begin: (userId, item) => accept(grab(userId, item)),
    bid: (userId, amount, more) =>
      board.run("placeBid", request(userId, { item: "a", amount, ...more })),
    assign: (userId, item = "a") => board.run("assignTask", request(userId, { item })),
    submit: onOrder("submitTask", { note: "Done", picture: null }),
    giveBack: onOrder("cancelOrder", { by: "shopper" }),
    approve: onOrder("approveTask"),
    reject: onOrder("rejectTask"),
    release: onOrder("releaseTask"),
    extend: onOrder("extendTask"),
    look: ({ no }) => board.stored.orders.get(no),
    /** The unfinished orders of a task. */
    holders: (key = "a") =>
      board.stock(key).details.holders.map((no) => board.stored.orders.get(no)),
    /** The numbers of the orders on the list "review" or "stale". */
    listed: (list) =>
      [...board.stored.reservations]
        .filter(([name, reservation]) => reservation && name.startsWith(`${list}:`))
        .map(([, { orderNo }]) => orderNo),
  };
}
