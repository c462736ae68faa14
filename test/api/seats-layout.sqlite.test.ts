import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import {
  best,
  chosen,
  row,
  seated,
  seatsOf,
  standing,
  ticketingSteps,
  upTo,
} from "../support/performances.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const { performance, draftPerformance, hold, purchase, scan, upload, manage, takenSeats } =
  ticketingSteps(api);
const layoutOf = async (id) => (await manage(id, "GET", "/seats")).body;
const fieldsOf = ({ body }) => body.errors.map(({ field }) => field);
const addSection = (id, terms) =>
  manage(id, "POST", "/sections", { name: "Box", item: "a", rows: 2, seatsPerRow: 4, ...terms });

test("a stadium is created in one request, and its availability stays under 30 KB", async () => {
  const seats = upTo(2000).flatMap((at) => row(`R${at}-`, upTo(40), `Block ${at % 80}`));
  const id = await performance({ seats });
  const scattered = seats.filter((_, at) => (at * at) % 89 < 9).map((seat) => seat.id);
  await manage(id, "POST", "/seats/block", { seats: scattered });

  const answer = await fetch(`${api.urls[0]}/v1/campaigns/${id}/seats/availability`, {
    headers: { "accept-encoding": "identity" },
  });
  const layout = await fetch(`${api.urls[0]}/v1/campaigns/${id}/seats`);

  const text = await answer.text();
  expect(text.length).toBeLessThan(30_000);
  expect(answer.headers.get("cache-control")).toBe("public, max-age=1");
  expect(layout.headers.get("content-encoding")).toBe("gzip");
  const drawn = await layout.json();
  expect(JSON.parse(text).layoutId).toBe(drawn.id);
  const bits = Buffer.from(JSON.parse(text).taken, "base64");
  const taken = drawn.seats.filter((_, at) => bits[at >> 3] & (1 << (at % 8)));
  expect(taken.map((seat) => seat.id)).toEqual(scattered);
  expect(drawn.sections).toHaveLength(80);
  expect(new Set(drawn.seats.map(({ x, y }) => `${x} ${y}`)).size).toBe(80_000);
});

test("the layout is cached for good under its own id only, and sales do not change it", async () => {
  const id = await performance();
  const get = (query, headers) => api.send("GET", `/v1/campaigns/${id}/seats${query}`, { headers });
  const lifeOf = async (query) => (await get(query)).headers["cache-control"];
  const { body, headers } = await get("");
  const unchanged = { "if-none-match": headers.etag };
  await hold(id, "ann", chosen("A1"));

  expect(headers["cache-control"]).toBe("public, max-age=3600");
  expect(headers.vary).toContain("accept-encoding");
  expect(await lifeOf(`?layout=${body.id}`)).toContain("immutable");
  expect((await get("", unchanged)).status).toBe(304);

  await addSection(id);

  expect((await get("", unchanged)).body.seats).toHaveLength(14);
  expect(await lifeOf(`?layout=${body.id}`)).toBe("no-cache");
  expect((await manage(id, "GET", "/seats")).headers["cache-control"]).not.toMatch(/public/);
});

test("the public availability follows a sale, and a draft has none", async () => {
  const [id, draft] = [await performance(), await draftPerformance()];
  const taken = async () =>
    (await api.send("GET", `/v1/campaigns/${id}/seats/availability`)).body.taken;
  expect(await taken()).toBe("AA==");

  await hold(id, "ann", chosen("A1", "A3"));

  await expect.poll(taken).toBe(Buffer.from([0b101]).toString("base64"));
  for (const path of ["seats", "seats/availability"]) {
    expect(verdict(await api.send("GET", `/v1/campaigns/${draft}/${path}`))).toBe("404 not_found");
  }
});

test("a generated section is sold from its front and middle, and has its aisle", async () => {
  const id = await performance({ items: [seated([])] });

  const added = await addSection(id, { firstRow: "A", seatsPerRow: 8, aislesAfter: [1, 7] });

  expect(added).toMatchObject({ status: 201, body: { items: [{ total: 16 }] } });
  expect(verdict(await api.order(id, "ann", best(7)))).toBe("409 no_adjacent_seats");
  expect(seatsOf(await api.order(id, "ann", best(2)))).toEqual(["Box-A-5", "Box-A-6"]);
  await api.expectCleanAudit(id);
});

test("a section is refused for a standing tier, for seats that exist, and in a sale", async () => {
  const id = await performance();
  await addSection(id);

  for (const terms of [
    {},
    { name: "New", item: "floor" },
    { name: "New", item: "none" },
    { rows: 500, seatsPerRow: 500 },
  ]) {
    expect(verdict(await addSection(id, terms))).toBe("400 invalid_request");
  }
  expect(verdict(await addSection(await api.sale()))).toBe("409 wrong_state");
  expect((await addSection(id, { firstRow: "3" })).body.items[0].total).toBe(22);
});

test("a section is removed only while all of it is free, and the rest keep their owners", async () => {
  const id = await performance();
  await addSection(id);
  await hold(id, "ann", chosen("Box-2-1"));
  const remove = async (name) => verdict(await manage(id, "DELETE", `/sections?name=${name}`));

  expect([await remove("Box"), await remove("None"), await remove("Stalls")]).toEqual([
    "409 stock_in_use",
    "404 not_found",
    "200",
  ]);

  expect(await takenSeats(id)).toEqual(["Box-2-1"]);
  expect(await api.stock(id)).toMatchObject({ total: 8, held: 1 });
  await api.expectCleanAudit(id);
});

test("moving and turning a section takes its seats along, and moves nothing else", async () => {
  const id = await performance();
  await addSection(id);
  const before = await layoutOf(id);
  const arrange = (name) =>
    manage(id, "PATCH", "/seats", { sections: [{ name, x: 100, y: 50, angle: 90 }] });

  await arrange("Stalls");

  const after = await layoutOf(id);
  expect(after.seats.slice(0, 6).map(({ x, y }) => [x, y])).toEqual(
    upTo(6).map((at) => [100, 46.5 + at]),
  );
  expect(after.seats.slice(6)).toEqual(before.seats.slice(6));
  expect(after.stage).toEqual(before.stage);
  expect(verdict(await arrange("None"))).toBe("404 not_found");
  const stage = { x: 1, y: 2, width: 30, height: 4 };
  await manage(id, "PATCH", "/seats", { stage });
  expect(await layoutOf(id)).toMatchObject({ stage, seats: after.seats });
});

test("coordinates that come with the seats are kept, in seat widths", async () => {
  const seats = row("A", upTo(3)).map((seat) => ({ ...seat, x: seat.number * 50, y: 500 }));

  const drawn = await layoutOf(await draftPerformance({ seats }));

  expect(drawn.seats).toMatchObject(upTo(3).map((x) => ({ x, y: 10 })));
});

test("a tier is added with its seats, all or none, and then keeps them", async () => {
  const id = await draftPerformance();
  const add = (...items) => manage(id, "POST", "/items", { items });
  const tier = seated(row("B", upTo(3)), "b");

  expect(fieldsOf(await add(standing(1, "c"), seated(row("A", [7, 6]), "b")))).toEqual([
    "items[1].seats[1].number",
  ]);
  expect(fieldsOf(await add({ ...tier, stock: 3 }))).toEqual(["items[0].stock"]);
  expect(fieldsOf(await add(tier, standing(1)))).toEqual(["items[1].key"]);
  expect((await add(tier)).body.items.map(({ total }) => total)).toEqual([6, 5, 3]);

  expect(fieldsOf(await manage(id, "PATCH", "/items/b", { stock: 9 }))).toEqual(["stock"]);
  expect(verdict(await manage(id, "DELETE", "/items/b"))).toBe("409 stock_in_use");
  await api.expectCleanAudit(id);
});

test.each([
  ["an unknown seat", [{ seats: ["Z9"] }], "lines[0].seats"],
  ["a seat twice", [{ seats: ["A1"] }, { seats: ["A1"] }], "lines[1].seats"],
  ["another tier's seat", [{ item: "floor", seats: ["A1"] }], "lines[0].seats"],
  ["a count that is not the seats'", [{ quantity: 2, seats: ["A1"] }], "lines[0].quantity"],
  ["no seats", [{ seats: [] }], "lines[0].seats"],
  ["an unknown tier", [{ seats: ["A1"] }, { item: "none", quantity: 1 }], "lines[1].item"],
  ["over 100 tickets", [{ seats: ["A1"] }, { item: "floor", quantity: 100 }], "lines"],
])("an order for %s is refused by name", async (_, lines, field) => {
  expect(fieldsOf(await api.order(await performance(), "ann", { lines }))).toEqual([field]);
});

test("a sale has no seats to create or to order", async () => {
  const id = await api.sale();

  expect(verdict(await api.order(id, "ann", chosen("A1")))).toBe("400 invalid_request");
  const items = [{ ...seated(row("A", [1]), "b"), stock: 1 }];
  expect(fieldsOf(await manage(id, "POST", "/items", { items }))).toEqual(["items[0].seats"]);
});

async function imported(...lines) {
  const id = await performance({ items: [seated([]), seated([], "b")] });
  const answer = await upload(id, "seats", lines.join("\n"));
  expect(answer.status, JSON.stringify(answer.body)).toBe(200);
  return id;
}

const numbersOf = ({ places }) => places.map(({ seat }) => seat.number);

test("odd and even sides are sold and drawn by their coordinates", async () => {
  const xs = [-2, 2, -3, 3, -4, 4, -5, 5];
  const id = await imported(
    "item,section,row,number,x,y",
    ...xs.map((x, at) => `a,S,1,${at + 1},${x},1`),
  );

  expect((await layoutOf(id)).seats.map(({ x }) => x)).toEqual(xs);
  expect(verdict(await api.order(id, "ann", best(5)))).toBe("409 no_adjacent_seats");
  expect(numbersOf(await hold(id, "ann", best(2)))).toEqual([1, 3]);
  expect(numbersOf(await hold(id, "bob", best(2)))).toEqual([2, 4]);
});

test("odd and even sides with no coordinates are sold as two sections", async () => {
  const id = await imported(
    "Price level,Sector,Row no,Seat",
    ...upTo(8).map((at) => `a,${at % 2 ? "Left" : "Right"},1,${at}`),
  );

  expect(seatsOf(await api.order(id, "ann", best(2)))).toEqual(["Left-1-1", "Left-1-3"]);
});

test("a sector and a block together name a section", async () => {
  const id = await imported(
    "Tier,Sector,Block,Row,Seat",
    "a,North,1,A,1",
    "a,South,1,A,1",
    "a,Box,,A,1",
  );

  expect((await layoutOf(id)).sections.map(({ name }) => name)).toEqual([
    "North 1",
    "South 1",
    "Box",
  ]);
});

test("a file that a program wrote gives the same hall as a clean one", async () => {
  const header = "item,section,row,number,x,y";
  const clean = await imported(header, "a,Café,1,1,0.5,0", "a,Café,1,2,15,0");

  const id = await imported(header, "a,Cafe\u0301,1.0,1.0,5e-1,0", "a,Café,1.0,2.0,1.5E+01,0");

  expect(await layoutOf(id)).toEqual(await layoutOf(clean));
});

test("a generated odd and even row is not sold across its aisle", async () => {
  const id = await performance({ items: [seated([])] });
  await addSection(id, { rows: 1, numbering: "odd_even", numberFrom: "right", aislesAfter: [2] });

  const { seats } = await layoutOf(id);

  expect(seats.sort((a, b) => a.column - b.column).map(({ number }) => number)).toEqual([
    4, 2, 1, 3,
  ]);
  expect(numbersOf(await hold(id, "ann", best(2)))).toEqual([1, 3]);
});

test("a seat's letter and kind are on the map, the ticket, the door and the export", async () => {
  const id = await imported(
    "item,section,row,seat,seat type",
    "a,S,1,12,Standard",
    "a,S,1,１２ Ａ号,Wheelchair space",
  );
  const seat = { id: "S-1-12A", section: "S", row: "1", number: "12A", kind: "wheelchair" };

  const { tickets } = await purchase(id, "ann", chosen("S-1-12A"));

  expect((await layoutOf(id)).seats).toMatchObject([{ number: 12 }, seat]);
  expect(tickets[0].seat).toEqual(seat);
  expect((await scan(id, tickets[0].code)).body.seat).toEqual(seat);
  expect((await manage(id, "GET", "/attendees.csv")).body).toContain(",S,1,12A,wheelchair,");
  await api.expectCleanAudit(id);
});

test("a range, an unknown kind and a letter in two cases are bad rows", async () => {
  const file = "item,section,row,seat,kind\na,S,1,1-9,\na,S,1,2,VIP\na,S,1,3A,\na,S,1,3a,";

  const { body } = await upload(await draftPerformance(), "seats", file);

  expect(body.errors.map(({ row, field }) => `${row} ${field}`)).toEqual([
    "2 number",
    "3 kind",
    "5 number",
  ]);
});

test("best-available gives a seat with a kind only from a tier that has no others", async () => {
  const id = await imported(
    "item,section,row,seat,kind",
    ...["轮椅", "companion", "", "restricted view", ""].map(
      (kind, at) => `a,S,1,${at + 1},${kind}`,
    ),
    ...upTo(2).map((at) => `b,S,2,${at},restricted_view`),
  );
  const ask = async (body) => verdict(await api.order(id, "ann", body));

  expect(await ask(best(2))).toBe("409 no_adjacent_seats");
  expect(await ask(best(3))).toBe("409 no_ordinary_seats");
  expect(numbersOf(await hold(id, "ann", { ...best(2), allowSplit: true }))).toEqual([3, 5]);
  expect(await ask(best(1))).toBe("409 no_ordinary_seats");
  expect(await ask(chosen("S-1-1", "S-1-2"))).toBe("201");
  expect(await ask(best(2, "b"))).toBe("201");
});

test("seats are given a kind during the sale, and nothing moves", async () => {
  const id = await performance({ seats: row("A", upTo(3)) });
  await hold(id, "ann", best(1));
  const before = await layoutOf(id);
  const mark = (kind, ...seats) => manage(id, "PATCH", "/seats", { kinds: [{ seats, kind }] });

  await mark("wheelchair", "A2", "A3");

  expect((await layoutOf(id)).seats).toMatchObject(before.seats);
  expect(await takenSeats(id)).toEqual(["A1"]);
  expect(verdict(await api.order(id, "bob", best(1)))).toBe("409 no_ordinary_seats");
  expect(fieldsOf(await mark(null, "A3", "Z9"))).toEqual(["kinds"]);
  await mark(null, "A3");
  expect(seatsOf(await api.order(id, "bob", best(1)))).toEqual(["A3"]);
  await api.expectCleanAudit(id);
});

test("a pretix seating plan is imported, with its categories as tiers", async () => {
  const seats = [0, 25, 100].map((x, at) => ({
    seat_guid: `g${at + 1}`,
    seat_number: `${at + 1}`,
    category: "Tier a",
    position: { x, y: 0 },
  }));
  const zone = { name: "Floor", position: { x: 0, y: 0 }, rows: [{ row_number: "1", seats }] };

  const id = await imported(JSON.stringify({ name: "Hall", zones: [zone] }, null, 2));

  expect(verdict(await api.order(id, "ann", best(3)))).toBe("409 no_adjacent_seats");
  expect(seatsOf(await api.order(id, "ann", best(2)))).toEqual(["g1", "g2"]);
});
