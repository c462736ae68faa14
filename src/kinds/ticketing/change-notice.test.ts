import { expect, test } from "vitest";
import { aPerformance } from "../../../test/support/a-performance.ts";
import { holdersOf } from "../../notify/broadcasts/holders.ts";
import { changeNotice } from "./change-notice.ts";
import { ticketing } from "./index.ts";

const [friday, saturday] = ["2030-02-01T19:30:00+08:00", "2030-02-02T12:00:00Z"];
const first = { startsAt: friday, venue: "City Hall" };

/** Gives a function that edits the rules, and answers the notice of that. */
function editing(terms) {
  const show = aPerformance({ title: "A night", rules: first, ...terms });
  return (rules, untold) => {
    expect(show.run("editCampaign", { rules })).toBeNull();
    const edit = show.stored.events.splice(0).find(({ type }) => type === "edited");
    return edit && changeNotice(edit, show.now(), untold?.was);
  };
}

test("a new time is told with the old one, in the performance's zone and in each language", () => {
  const { en, "zh-CN": zh } = editing()({ startsAt: saturday }).words;

  expect(en.subject).toBe("Change of time: A night");
  expect(en.text).toMatch(/New time: Saturday,? 2 February 2030 at 20:00 GMT\+8/);
  expect(en.text).toMatch(/It was: Friday,? 1 February 2030 at 19:30 GMT\+8/);
  expect(en.text).toContain("The venue is the same: City Hall");
  expect(zh.text).toMatch(/新时间：2030年2月2日.*20:00\n原时间：2030年2月1日.*19:30/);
});

test("a time that is withdrawn is to be announced", () => {
  expect(editing()({ startsAt: null }).words.en.text).toContain("New time: to be announced");
});

test.each([
  ["the same time in another zone", {}, { startsAt: "2030-02-01T11:30:00Z" }],
  ["spaces around the venue", {}, { venue: " City Hall " }],
  ["another rule", {}, { namedTickets: true }],
  ["a draft", { status: "draft" }, { venue: "Arena" }],
  ["a past performance", { now: Date.parse(saturday) }, { venue: "Arena" }],
])("%s is no news", (_, terms, rules) => {
  expect(editing(terms)(rules)).toBeUndefined();
});

test("a performance that is put off after its start is news", () => {
  expect(editing({ now: Date.parse(friday) + 1 })({ startsAt: saturday })).toBeDefined();
});

test("a notice that replaces another covers both changes", () => {
  const edit = editing();

  const { en } = edit({ venue: "Arena" }, edit({ startsAt: saturday })).words;

  expect(en.subject).toBe("Change of time and venue: A night");
  expect(en.text).toMatch(/New time: Saturday.*\nIt was: Friday.*Arena\nIt was: City Hall/s);
});

test("a change that is taken back is told too, since some have heard of it", () => {
  const edit = editing();

  const { en } = edit({ venue: "City Hall" }, edit({ venue: "Arena" })).words;

  expect(en.text).toContain("New venue: City Hall\nIt was: Arena");
});

test("an order's holders are its payer while it is held, and then those who have its tickets", () => {
  const show = aPerformance();
  const holders = (order, now = show.now()) =>
    holdersOf(ticketing, order, now).map(({ userId }) => userId);
  const held = show.order("ann", 2);
  const paid = show.pay(held);
  const givenTo = (...userIds) => {
    const places = paid.details.places.map((place, at) =>
      userIds[at] ? { ...place, owner: { userId: userIds[at] } } : place,
    );
    return { ...paid, details: { places } };
  };

  expect([holders(held), holders(held, held.holdUntil)]).toEqual([["ann"], []]);
  expect(holders(paid)).toEqual(["ann"]);
  expect(holders(givenTo("bob"))).toEqual(["bob", "ann"]);
  expect(holders(givenTo("bob", "bob"))).toEqual(["bob"]);
  expect(holders(show.refund(paid))).toEqual([]);
});
