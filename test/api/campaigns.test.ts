import { afterAll, describe, expect, test, vi } from "vitest";
import { newLotId } from "../../src/kinds/draw/rules/lot-id.ts";
import { sweepRehearsals } from "../../src/store/discard.ts";
import { noRateLimits, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { codePrize, drawSteps, drawTerms, importSheet } from "../support/promotions.ts";
import { buy, item } from "../support/shorthand.ts";

const { api, nodes, sql, advance, inSeconds, stop } = await startStackWithMovableTime();
afterAll(stop);

const act = (id, action, body) => api.admin("POST", `/campaigns/${id}/${action}`, body);
const edit = (id, body) => api.admin("PATCH", `/campaigns/${id}`, body);
const read = async (id) => (await api.admin("GET", `/campaigns/${id}`)).body;

const remove = (id) => api.admin("DELETE", `/campaigns/${id}`);
const listed = async (query = "") =>
  (await api.admin("GET", `/campaigns?${query}`)).body.data.map(({ id }) => id);
const importCodes = (id, ...codes) =>
  importSheet(api, id, "codes?encoding=utf-8", ["code", ...codes].join("\n"));
const codeDraw = (title) => drawTerms({ title, items: [codePrize("a", 1_000_000)] });

describe("deleting", () => {
  const rowsOf = async (id) => [
    ...(await sql(`select id from campaigns where id = '${id}'`)),
    ...(await sql(`select item_key from items where campaign_id = '${id}'`)),
    ...(await sql(`select seq from ledger where campaign_id = '${id}'`)),
  ];

  test("a draft takes its rows and codes with it, and keeps its log", async () => {
    const codesBefore = await sql("select lot from prize_codes");
    const id = await api.draft(codeDraw("Mistake"));
    for (const code of ["GONE-1", "GONE-2"]) await importCodes(id, code);

    expect((await remove(id)).body).toEqual({ id, title: "Mistake" });

    expect(await rowsOf(id)).toEqual([]);
    expect(await sql("select lot from prize_codes")).toEqual(codesBefore);
    for (const answer of [await remove(id), await act(id, "publish")])
      expect(verdict(answer)).toBe("404 not_found");
    const { data } = (await api.admin("GET", `/log?target=${id}`)).body;
    expect(data.map(({ action }) => action).sort()).toEqual([
      "createCampaign",
      "deleteCampaign",
      "importCodes",
      "importCodes",
    ]);
  });

  test("is refused once it is published", async () => {
    const id = await api.sale();

    expect(verdict(await remove(id))).toBe("409 wrong_state");
    expect((await read(id)).status).toBe("published");
  });

  test("that was cut short leaves the draft hidden, and the sweep finishes it", async () => {
    const id = await api.draft();
    await sql(`update campaigns set status = 'discarded' where id = '${id}'`);
    expect(await listed()).not.toContain(id);

    await sweepRehearsals(nodes[0].engine, 0);

    expect(await rowsOf(id)).toEqual([]);
  });
});

describe("the archive", () => {
  test("takes what has ended, and gives it back", async () => {
    const id = await api.sale();
    expect(verdict(await act(id, "archive"))).toBe("409 wrong_state");
    await act(id, "close");

    expect((await act(id, "archive")).body.archivedAt).toEqual(expect.any(String));

    expect(await listed("archived=true")).toEqual([id]);
    expect(await listed("archived=false")).not.toContain(id);
    expect((await act(id, "copy")).body.archivedAt).toBeNull();
    await act(id, "unarchive");
    expect(await listed("archived=false")).toContain(id);
  });

  test("never hides a campaign that takes orders again", async () => {
    const [draft, ended] = [await api.draft(), await api.sale({ closesAt: inSeconds(-60) })];
    for (const id of [draft, ended]) expect(verdict(await act(id, "archive"))).toBe("200");
    expect((await edit(ended, { title: "Renamed" })).body.archivedAt).not.toBeNull();

    expect((await act(draft, "publish")).body.archivedAt).toBeNull();
    expect((await edit(ended, { closesAt: null })).body.archivedAt).toBeNull();
  });
});

test("the list is searched by words of the title, or by id, page by page", async () => {
  const summer = await api.draft({ title: "Größe Été 100%" });
  const winter = await api.draft({ title: "GRÖSSE 双十一" });
  const found = (search, more = "") => listed(`${new URLSearchParams({ search })}${more}`);

  expect(await found("ete größe")).toEqual([summer]);
  expect(await found("%")).toEqual([summer]);
  expect(await found("十一")).toEqual([winter]);
  expect(await found(winter)).toEqual([winter]);
  expect(await found("grosse", "&kind=draw")).toEqual([]);
  const [first] = await found("grosse", "&limit=1");
  const rest = await found("grosse", `&cursor=${first}`);
  expect([first, ...rest].sort()).toEqual([summer, winter].sort());
});

test("a code belongs to one draw, and only a closed draw's leftovers can move", async () => {
  const { draw, give } = drawSteps(api);
  const [old, next] = [await api.sale(codeDraw("May")), await api.sale(codeDraw("June"))];
  await importCodes(old, "WON-1");
  await importCodes(old, "WON-2", "LEFT");
  for (const userId of ["ann", "bob"]) await draw(old, userId);
  const faultsOf = async (...codes) =>
    (await importCodes(next, ...codes)).body.errors.map(({ row, message }) => `${row} ${message}`);

  expect(await faultsOf("NEW", "WON-1", "LEFT")).toEqual([
    '3 has been issued by the draw "May"',
    '4 can still be issued by the draw "May". Close or delete that first',
  ]);
  await act(old, "close");
  expect(await faultsOf("WON-2", "LEFT")).toEqual(['2 has been issued by the draw "May"']);
  expect((await importCodes(next, "NEW", "LEFT")).body.imported).toBe(2);

  expect(verdict(await give(old, "cat"))).toBe("409 wrong_state");
  for (const id of [old, next]) await api.expectCleanAudit(id);
});

test("a code that another node stores meanwhile is refused, until that import must have died", async () => {
  const [other, id] = [await api.draft(codeDraw("Other")), await api.draft(codeDraw("Here"))];
  const before = (await sql("select digest from prize_codes")).map(({ digest }) => digest);
  await importCodes(other, "TWICE");
  const { digest } = (await sql("select digest from prize_codes")).find(
    (row) => !before.includes(row.digest),
  );
  await remove(other);
  // The other node's row arrives after this import's first checks, just before its own rows.
  const lot = newLotId(other, Date.parse(inSeconds(0)));
  let storing = null;
  const spies = nodes.map(({ engine: { store } }) => {
    const write = store.sideTransaction.bind(store);
    return vi.spyOn(store, "sideTransaction").mockImplementation(async (work) => {
      storing ??= sql(`insert into prize_codes values ('${lot}', 0, '${digest}', '')`);
      await storing;
      return write(work);
    });
  });

  const { body } = await importCodes(id, "TWICE");

  for (const spy of spies) spy.mockRestore();
  expect(body.errors).toMatchObject([{ row: 2, message: "is being imported into another draw" }]);
  expect(await sql(`select lot from prize_codes where digest = '${digest}'`)).toEqual([{ lot }]);
  await advance({ seconds: 12 * 60 });
  expect((await importCodes(id, "TWICE")).body.imported).toBe(1);
});

describe("a new campaign", () => {
  test("needs five fields, and is a draft with the documented defaults", async () => {
    const terms = { kind: "sale", title: "Drop", currency: "CNY", timeZone: "Asia/Shanghai" };

    const created = await api.admin("POST", "/campaigns", { ...terms, items: [item("a")] });

    expect(created.status).toBe(201);
    expect(created.body).toMatchObject({
      ...terms,
      status: "draft",
      opensAt: null,
      closesAt: null,
      holdSeconds: 300,
      perUserLimit: 1,
      rateLimits: { userPerSecond: 5, ipPerSecond: 200 },
      items: [{ key: "a", price: 100, total: 10, available: 10, held: 0, sold: 0 }],
    });
    expect(await read(created.body.id)).toEqual(created.body);
  });

  test("is hidden from shoppers until it is published", async () => {
    const id = await api.draft();

    expect(verdict(await api.send("GET", `/v1/campaigns/${id}`))).toBe("404 not_found");
    expect(verdict(await api.send("GET", `/v1/campaigns/${id}/items`))).toBe("404 not_found");
    expect(verdict(await api.order(id, "ann"))).toBe("404 not_found");
    expect(JSON.stringify((await api.send("GET", "/v1/campaigns")).body)).not.toContain(id);

    await act(id, "publish");

    await expect.poll(async () => verdict(await api.order(id, "ann"))).toBe("201");
  });

  test("keeps the instant of a time, whatever its offset", async () => {
    const id = await api.draft({
      opensAt: "2097-01-01T10:00:00+08:00",
      closesAt: "2097-01-01T10:00:00.250-03:30",
    });

    expect(await read(id)).toMatchObject({
      opensAt: "2097-01-01T02:00:00.000Z",
      closesAt: "2097-01-01T13:30:00.250Z",
    });
  });
});

describe("pausing and closing", () => {
  test("a paused sale takes no orders until it is published again", async () => {
    const id = await api.sale();

    expect((await act(id, "pause")).body.status).toBe("paused");
    expect(verdict(await api.order(id, "ann"))).toBe("409 paused");

    expect((await act(id, "publish", {})).body.status).toBe("published");
    expect(verdict(await api.order(id, "ann"))).toBe("201");
  });

  test("a closed sale stays closed", async () => {
    const id = await api.sale();

    expect((await act(id, "close")).body.status).toBe("closed");

    expect(verdict(await act(id, "publish"))).toBe("409 wrong_state");
    expect(verdict(await act(id, "pause"))).toBe("409 wrong_state");
    expect(verdict(await api.order(id, "ann"))).toBe("409 closed");
  });

  test.each(["pause", "close"])("held orders can still be settled after %s", async (action) => {
    const id = await api.sale();
    const [{ body: ann }, { body: bob }] = [await api.order(id, "ann"), await api.order(id, "bob")];

    await act(id, action);

    expect(verdict(await api.confirm(ann))).toBe("200");
    expect(verdict(await api.shopper("bob", "POST", `/v1/orders/${bob.no}/cancel`))).toBe("200");
    expect(await api.stock(id)).toEqual({ total: 10, available: 9, held: 0, sold: 1 });
  });

  test.each(["publish", "pause", "close"])("%s can safely be repeated", async (action) => {
    const id = await api.sale();

    const first = await act(id, action);

    expect(await act(id, action)).toMatchObject({ status: 200, body: first.body });
  });
});

describe("opening hours", () => {
  test("a sale opens and closes by itself", async () => {
    const id = await api.sale({ opensAt: inSeconds(600), closesAt: inSeconds(1200) });
    expect(verdict(await api.order(id, "ann"))).toBe("409 not_open");

    await advance({ seconds: 601 });
    expect(verdict(await api.order(id, "ann"))).toBe("201");

    await advance({ seconds: 600 });
    expect(verdict(await api.order(id, "bob"))).toBe("409 closed");
  });

  test("the time that shoppers are told is the database's", async () => {
    await advance({ seconds: 3600 });

    const { body, headers } = await api.send("GET", "/v1/time");

    expect(Math.abs(Date.parse(body.now) - Date.parse(inSeconds(0)))).toBeLessThan(60_000);
    expect(headers["cache-control"]).toBe("no-store");
  });

  test("editing the hours opens a sale early, and reopens one that ran out", async () => {
    const id = await api.sale({ opensAt: inSeconds(600) });
    expect(verdict(await api.order(id, "ann"))).toBe("409 not_open");

    await edit(id, { opensAt: null });
    expect(verdict(await api.order(id, "ann"))).toBe("201");

    await edit(id, { closesAt: inSeconds(-60) });
    expect(verdict(await api.order(id, "bob"))).toBe("409 closed");

    await edit(id, { closesAt: null });
    expect(verdict(await api.order(id, "bob"))).toBe("201");
  });

  test("an edit cannot put the closing before the opening that is stored", async () => {
    const id = await api.draft({ opensAt: inSeconds(600) });

    const answer = await edit(id, { closesAt: inSeconds(300) });

    expect(answer).toMatchObject({ status: 400, body: { errors: [{ field: "closesAt" }] } });
    expect((await read(id)).closesAt).toBeNull();
  });
});

describe("editing", () => {
  test("changes the fields that it names and no others", async () => {
    const id = await api.sale({ holdSeconds: 77, perUserLimit: 4, closesAt: inSeconds(9000) });
    const before = await read(id);

    const answer = await edit(id, { title: "Renamed", rateLimits: { userPerSecond: 9 } });

    const rateLimits = { ...noRateLimits, userPerSecond: 9 };
    expect(answer.body).toEqual({ ...before, title: "Renamed", rateLimits });
    expect(await read(id)).toEqual(answer.body);
  });

  test("a new limit applies to the next order, and counts the earlier ones", async () => {
    const id = await api.sale({ perUserLimit: null });
    await api.order(id, "ann", buy(["a", 2]));

    await edit(id, { perUserLimit: 2 });
    expect(verdict(await api.order(id, "ann"))).toBe("409 limit_reached");

    await edit(id, { perUserLimit: 3 });
    expect(verdict(await api.order(id, "ann"))).toBe("201");
  });

  test("the currency can change only while there can be no orders in the old one", async () => {
    const id = await api.draft();
    expect((await edit(id, { currency: "USD" })).body.currency).toBe("USD");

    await act(id, "publish");

    expect(verdict(await edit(id, { currency: "EUR" }))).toBe("409 wrong_state");
    expect((await api.order(id, "ann")).body.currency).toBe("USD");
  });
});

describe("a copy", () => {
  test("is a draft with the same terms, its whole stock and no orders", async () => {
    const items = [item("b", { listPrice: 150, perUserLimit: 2 }), item("a", { stock: 3 })];
    const id = await api.sale({ items, holdSeconds: 77, rules: { requiresAddress: false } });
    const fresh = await read(id);
    await api.confirm((await api.order(id, "ann")).body);
    await act(id, "close");

    const { status, body: copy } = await act(id, "copy");

    expect(status).toBe(201);
    expect(copy.id).not.toBe(id);
    expect(copy).toEqual({
      ...fresh,
      id: copy.id,
      createdAt: copy.createdAt,
      status: "draft",
      warnings: expect.any(Array),
    });
    expect(await api.all(`/campaigns/${copy.id}/orders`)).toEqual([]);
    await api.expectCleanAudit(copy.id);
  });

  test("takes changes from the body, and is sold apart from the original", async () => {
    const id = await api.sale();
    await api.order(id, "ann");

    const { body: copy } = await act(id, "copy", { title: "Second run" });
    await act(copy.id, "publish");

    expect([copy.title, (await read(id)).title]).toEqual(["Second run", "A sale"]);
    expect(verdict(await api.order(copy.id, "ann"))).toBe("201");
    expect(await api.stock(id)).toMatchObject({ held: 1 });
  });
});
