import { expect, test } from "vitest";
import { start } from "../../../../test/support/a-sale.ts";
import { aDraftDraw, aDraw, newItem } from "../../../../test/support/promotion-rules.ts";
import { publicationOf, revealedSeed } from "./terms.ts";

const daily = { perDay: 2, carryOver: true };
const terms = {
  prizes: [
    { oddsPpm: 1000, daily },
    { key: "b", oddsPpm: 1000 },
  ],
  rules: { maxWinsPerUser: 2 },
};
const editOf = (key, details) => ["editItem", { key, details }];

test.each([
  ["the odds", ...editOf("a", { oddsPpm: 1001 })],
  ["a delivery", ...editOf("a", { delivery: "webhook" })],
  ["a lower release", ...editOf("a", { daily: { ...daily, perDay: 1 } })],
  ["an end to carrying over", ...editOf("a", { daily: { ...daily, carryOver: false } })],
  ["a release where all was on offer", ...editOf("b", { daily })],
  ["a name", "editItem", { key: "a", name: "Sticker" }],
  ["a value", "editItem", { key: "a", price: 1 }],
  ["less stock", "editItem", { key: "a", stock: 9 }],
  ["another prize", "addItems", { items: [newItem({ key: "c", oddsPpm: 0 })] }],
  ["a prize's removal", "removeItem", { key: "b" }],
  ["the cap", "editCampaign", { rules: { maxWinsPerUser: null } }],
  ["the consolation prize", "editCampaign", { rules: { consolation: "b" } }],
  ["the time zone", "editCampaign", { timeZone: "UTC" }],
  ["the opening time", "editCampaign", { opensAt: start + 1000 }],
])("%s can be set in a draft, but not once published, even in a pause", (_, type, input) => {
  const draw = aDraw(terms);
  draw.run("setStatus", { status: "paused" });

  expect(draw.run(type, input)).toBeRefused(input.stock ? "stock_in_use" : "wrong_state");
  expect(aDraftDraw(terms).run(type, input)?.code).toBeUndefined();
});

test.each([
  ["more stock", "editItem", { key: "a", stock: 11 }],
  ["a higher release", ...editOf("a", { daily: { ...daily, perDay: 3 } })],
  ["releasing everything", ...editOf("a", { daily: null })],
  ["the same odds again", ...editOf("a", { oddsPpm: 1000 })],
  ["more chances", "editCampaign", { rules: { chancesPerDay: 9, maxWinsPerUser: 2 } }],
])("%s is allowed once published", (_, type, input) => {
  expect(aDraw(terms).run(type, input)?.code).toBeUndefined();
});

const hundred = Array.from({ length: 100 }, (_, at) => newItem({ key: `${at}`, oddsPpm: 1 }));

test.each([
  ["items[0].oddsPpm", "addItems", { items: [newItem({ key: "c", oddsPpm: 998_001 })] }],
  ["oddsPpm", ...editOf("b", { oddsPpm: 999_001 })],
  ["items[98].key", "addItems", { items: hundred }],
  ["rules.consolation", "editCampaign", { rules: { consolation: "absent" } }],
  ["items[0].stock", "addItems", { items: [newItem({ key: "c", delivery: "code" })] }],
  ["stock", ...editOf("a", { delivery: "code" })],
])("a set-up that cannot work is refused, naming %s", (field, type, input) => {
  expect(aDraftDraw(terms).run(type, input)).toMatchObject({ errors: [{ field }] });
});

test("the consolation prize cannot be removed, and a draw with no prize cannot be published", () => {
  const draw = aDraftDraw({ ...terms, rules: { consolation: "b" } });

  expect(draw.run("removeItem", { key: "b" })).toBeRefused("invalid_request");
  draw.run("removeItem", { key: "a" });
  draw.run("removeItem", { key: "b" });
  expect(draw.run("setStatus", { status: "published" })).toBeRefused("wrong_state");
});

test("the seed is made once, and revealed only by the close, which is final", () => {
  const draw = aDraw();
  const publication = publicationOf(draw.campaign());

  for (const status of ["published", "paused", "published"]) {
    draw.run("setStatus", { status });
    expect(revealedSeed(draw.campaign())).toBeNull();
  }
  draw.run("setStatus", { status: "closed" });

  expect(revealedSeed(draw.campaign())).toBe(publication.seed);
  expect(draw.run("setStatus", { status: "published" })).toBeRefused("wrong_state");
  expect(draw.draw()).toBeRefused("closed");
});

test("a closing time that has been put off reveals nothing when the old one comes", () => {
  const draw = aDraw({ closesAt: start + 1000 });
  draw.advance({ seconds: 1 });

  const [, woken] = draw.batch(
    { type: "editCampaign", input: { closesAt: start + 2000 } },
    { type: "wakeItem", input: { key: "a" } },
  );

  expect(woken).toBeRefused("wrong_state");
  expect([revealedSeed(draw.campaign()), draw.stock().dueAt]).toEqual([null, start + 2000]);
});
