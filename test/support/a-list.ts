import { randomUUID } from "node:crypto";
import { statusOfOffer } from "../../src/selling/rules/lists/entry.ts";
import { aSale, start } from "./a-sale.ts";

export const waitlist = { offerSeconds: 600 };
export const ballot = {
  entriesCloseAt: start + 60_000,
  offerSeconds: 600,
  reviewSeconds: 0,
  beacon: false,
};

/** The command to enter for one unit of "a", under a new key. */
export function anEntry(userId, { item = "a", quantity = 1, ...more } = {}) {
  const request = { lines: [{ item, quantity }], address: null, note: null, marks: [], ...more };
  return { type: "enter", input: { userId, key: randomUUID(), digest: "same", ...request } };
}

/** Adds the steps of its lists to a campaign in memory. */
export function withLists(campaign) {
  const { batch, run, stored } = campaign;
  const entries = () => [...stored.tables.entries.values()];
  const entryOf = (userId) => entries().findLast((entry) => entry.userId === userId);
  const offerOf = (userId) => stored.orders.get(entryOf(userId).orderNo);
  return {
    ...campaign,
    entries,
    entryOf,
    offerOf,
    enter: (userId, options) => batch(anEntry(userId, options))[0],
    withdraw: (userId) => run("withdrawEntry", { userId, id: entryOf(userId).id }),
    statusOf: (userId) =>
      offerOf(userId) ? statusOfOffer(offerOf(userId)) : entryOf(userId).status,
    /** Whose offers were made, in that order. */
    offered: () =>
      [...stored.orders.values()].filter(({ entryId }) => entryId).map(({ userId }) => userId),
    /** Who had this notice, of those that are about no order. */
    told: (type) =>
      stored.events
        .filter((event) => event.type === "message" && event.notice.type === type)
        .map(({ userId }) => userId),
    pay: ({ no, amount }) => run("confirmOrder", { no, amount, reference: randomUUID() }),
    restock: (stock, key = "a") => run("editItem", { key, stock }),
    edit: (terms) => run("editCampaign", terms),
    setStatus: (status) => run("setStatus", { status }),
  };
}

/** A sale with a waiting list, and no stock unless it is given. */
export const aWaitlist = (terms) => withLists(aSale({ stock: 0, waitlist, ...terms }));

/** A published ballot whose entries close in a minute. */
export function aBallot(terms) {
  const sale = withLists(aSale({ status: "draft", stock: 3, ballot, ...terms }));
  sale.setStatus("published");
  return sale;
}
