import { afterAll, expect, test } from "vitest";
import { crowd, verdict } from "../support/api.ts";
import { best, chosen, seatsOf, ticketingSteps } from "../support/performances.ts";
import { upload } from "../support/pictures.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const { performance, draftPerformance, hold, purchase, manage, invite, refund, scan, takenSeats } =
  ticketingSteps(api);
const night = (day) => `2099-05-0${day}T11:30:00.000Z`;
const on = (day) => ({ rules: { startsAt: night(day), venue: "The Hall" } });
const aShow = async (terms) =>
  (await api.admin("POST", "/shows", { title: "A show", ...terms })).body.id;

test("a show's page has its published nights in order, with each tier's availability", async () => {
  const terms = { title: "巡演", description: "<b>Live</b>", poster: (await upload(api)).body.id };
  const showId = await aShow(terms);
  const second = await performance({ showId, ...on(2) });
  const first = await performance({ showId, ...on(1) });
  const draft = await draftPerformance({ showId, ...on(3) });
  await hold(first, "ann", best(2));

  const { body, headers } = await api.send("GET", `/v1/shows/${showId}`);

  expect(headers["cache-control"]).toMatch(/^public/);
  expect(body).toMatchObject({
    ...terms,
    performances: [
      { id: first, ...on(1), items: [{ available: 4 }, { available: 5 }] },
      { id: second, ...on(2), items: [{ available: 6 }, { available: 5 }] },
    ],
  });
  const { performances } = (await api.admin("GET", `/shows/${showId}`)).body;
  expect(performances.map(({ id }) => id)).toEqual([first, second, draft]);
});

test("a show with only drafts is not public, and is removed only once it is empty", async () => {
  const showId = await aShow();
  const id = await draftPerformance({ showId });

  expect(verdict(await api.send("GET", `/v1/shows/${showId}`))).toBe("404 not_found");
  expect(verdict(await api.admin("DELETE", `/shows/${showId}`))).toBe("409 wrong_state");
  await manage(id, "PATCH", "", { showId: null });

  expect(verdict(await api.admin("DELETE", `/shows/${showId}`))).toBe("200");
  expect(verdict(await api.admin("GET", `/shows/${showId}`))).toBe("404 not_found");
  expect((await manage(id, "PATCH", "", { showId })).body.errors).toMatchObject([
    { field: "showId" },
  ]);
});

test("an edit changes only what it names, and a sale cannot join a show", async () => {
  const showId = await aShow({ description: "Kept" });
  const edit = (body) => api.admin("PATCH", `/shows/${showId}`, body);

  await edit({ title: "Renamed" });

  expect((await edit({})).body).toMatchObject({ title: "Renamed", description: "Kept" });
  expect(verdict(await edit({ poster: showId }))).toBe("400 invalid_request");
  expect(verdict(await manage(await api.draft(), "PATCH", "", { showId }))).toBe(
    "400 invalid_request",
  );
});

test("shows that were made together are each listed once, page by page", async () => {
  const made = await crowd(7, () => aShow());
  const listed = [];
  let cursor = "";
  do {
    const { body } = await api.admin("GET", `/shows?limit=2${cursor && `&cursor=${cursor}`}`);
    listed.push(...body.data.map(({ id }) => id));
    cursor = body.nextCursor;
  } while (cursor);

  expect(listed.slice(0, 7).sort()).toEqual(made.sort());
});

test("a copy has the hall and its blocks on another date, and nothing that was sold", async () => {
  const showId = await aShow();
  const id = await performance({ showId, ...on(1) });
  await manage(id, "POST", "/seats/block", { seats: ["A6"] });
  const { tickets } = await purchase(id, "ann", {
    lines: [{ seats: ["A1"] }, { item: "floor", quantity: 2 }],
  });
  await scan(id, tickets[0].code);

  const { body: copy } = await manage(id, "POST", "/copy", { rules: { startsAt: night(2) } });

  expect(copy).toMatchObject({
    status: "draft",
    showId,
    ...on(2),
    closesAt: night(2),
    items: Array(2).fill({ total: 5, available: 5 }),
  });
  expect(await takenSeats(copy.id)).toEqual(["A6"]);
  await manage(copy.id, "POST", "/publish");
  expect(seatsOf(await api.order(copy.id, "bob", chosen("A1")))).toEqual(["A1"]);
  await manage(copy.id, "POST", "/sections", { name: "Box", item: "a", rows: 1, seatsPerRow: 2 });
  expect((await manage(id, "GET", "/seats")).body.seats).toHaveLength(6);
  expect((await api.all("/performances")).find((each) => each.id === copy.id).admitted).toBe(0);
  for (const each of [id, copy.id]) await api.expectCleanAudit(each);
});

test("the end of the sale is the start, unless it is set apart", async () => {
  const id = await performance(on(1));
  const closesAfter = async (edit) => (await manage(id, "PATCH", "", edit)).body.closesAt;

  expect(await closesAfter(on(2))).toBe(night(2));
  expect(await closesAfter({ closesAt: night(1) })).toBe(night(1));
  expect(await closesAfter({ title: "Renamed" })).toBe(night(1));
});

test("a copy's sale and refunds end as long before its start as the original's", async () => {
  const id = await performance({
    closesAt: night(2),
    rules: { startsAt: night(3), shopperRefunds: true, shopperRefundsUntil: night(1) },
  });

  const { body } = await manage(id, "POST", "/copy", on(7));

  expect(body).toMatchObject({ closesAt: night(6), rules: { shopperRefundsUntil: night(5) } });
});

test("takings are by tier, at the prices paid, less refunds and without holds", async () => {
  const id = await performance();
  await refund(await purchase(id, "ann", chosen("A1", "A2")), chosen("A1"));
  await manage(id, "PATCH", "/items/a", { price: 250 });
  await purchase(id, "bob", chosen("A3"));
  await invite(id, chosen("A4"));
  await hold(id, "cat", chosen("A5"));
  await refund(await purchase(id, "dan", best(2, "floor")));

  expect((await manage(id, "GET", "/sales")).body).toMatchObject({
    currency: "CNY",
    items: [
      { key: "a", sold: 3, free: 1, amount: 350 },
      { key: "floor", sold: 0, free: 0, amount: 0 },
    ],
  });
});
