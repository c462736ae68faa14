import { createHash, randomUUID } from "node:crypto";
import { expect } from "vitest";
import { defaultItemTerms } from "../../src/core/item.ts";
import { toGrantRequest } from "../../src/kinds/draw/grants.ts";
import { drawRulebook } from "../../src/kinds/draw/rules/commands.ts";
import { aCampaign } from "./a-sale.ts";

export const testSeed = Number(process.env.RUSHGATE_TEST_SEED ?? 1);

/** The same numbers for the same seed. */
export function seededRandom(seed) {
  let count = 0;
  return (bound) =>
    createHash("sha256").update(`${seed} ${count++}`).digest().readUIntBE(0, 6) % bound;
}

const request = (userId, more) => ({ userId, key: randomUUID(), digest: "same", ...more });

export function newItem({ key = "a", price = 1000, stock = 10, ...details }) {
  return { ...defaultItemTerms, key, name: key, price, stock, details };
}

/** A published offer in memory. Item "a" goes from 1000 to 400 in three cuts. */
export function anOffer({ item, ...terms } = {}) {
  const offer = aCampaign({ kind: "bargain", ...terms });
  const items = [newItem({ floorPrice: 400, cuts: 3, ...item })];
  expect(offer.run("addItems", { items })).toBeNull();
  const look = ({ id }) =>
    [...offer.stored.tables.bargains.values()].find((each) => each.id === id);
  const help = ({ id }, userId = randomUUID(), more = {}) =>
    offer.run("helpBargain", request(userId, { bargainId: id, digest: id, ...more }));

  return {
    ...offer,
    look,
    help,
    start: (userId, more) =>
      offer.run("startBargain", request(userId, { item: "a", address: null, ...more })),
    buy: ({ id, userId }) => offer.run("buyEarly", { id, userId }),
    pay: ({ no, amount }) => offer.run("confirmOrder", { no, amount, reference: randomUUID() }),
    orderOf: (bargain) => offer.stored.orders.get(look(bargain).orderNo),

    /** Has new friends make the remaining cuts, and answers the order. */
    win(bargain) {
      while (look(bargain).status === "open") expect(help(bargain)).toHaveProperty("cut");
      return offer.stored.orders.get(look(bargain).orderNo);
    },
  };
}

/** A draft in memory, in which every draw would win "a", and chances have no limit. */
export function aDraftDraw({ prizes = [{}], ...given } = {}) {
  const terms = { ...given, rules: { chancesPerDay: null, ...given.rules } };
  const draw = aCampaign({ kind: "draw", status: "draft", ...drawRulebook.defaults, ...terms });
  const items = prizes.map((prize) => newItem({ oddsPpm: 1_000_000, ...prize }));
  expect(draw.run("addItems", { items })).toBeNull();

  return {
    ...draw,
    draw: (userId = randomUUID(), more = {}) => draw.run("makeDraw", request(userId, more)),
    give: (userId, more) => draw.run("givePrize", request(userId, { item: "a", ...more })),
    orderOf: ({ orderNo }) => draw.stored.orders.get(orderNo),
    grant(userId, chances, reference = randomUUID()) {
      const grants = [toGrantRequest({ userId, chances, reference })];
      const answer = draw.run("grantChances", { grants });
      return answer[0] ?? answer;
    },

    /** How many draws succeed before one is refused. */
    drawAll(userId) {
      let count = 0;
      while (count < 1000 && !this.draw(userId).code) count++;
      return count;
    },
  };
}

export function aDraw(terms) {
  const draw = aDraftDraw(terms);
  expect(draw.run("setStatus", { status: "published" })).toBeNull();
  return draw;
}
