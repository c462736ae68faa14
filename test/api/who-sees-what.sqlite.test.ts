import { afterAll, describe, expect, test, vi } from "vitest";
import { permissionsOf } from "../../src/core/permissions.ts";
import { kinds } from "../../src/kinds/index.ts";
import { secrets, verdict } from "../support/api.ts";
import { listSteps } from "../support/lists.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { addKey } from "../support/operators.ts";
import { best, ticketingSteps } from "../support/performances.ts";
import { bargainSteps, codePrize, drawSteps, importSheet, prize } from "../support/promotions.ts";
import { readReference } from "../support/reference.ts";
import { rehearsalSteps } from "../support/rehearsals.ts";
import { item } from "../support/shorthand.ts";
import { tryToConnect } from "../support/sockets.ts";
import { aBoard, done, task, workerToken } from "../support/task-boards.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const stack = await startStackWithMovableTime(allowLoopback);
const { api, nodes, sql } = stack;
const permissions = permissionsOf(kinds, "owner");
const receiver = await addReceiver(api, { ticketCodes: true });
afterAll(() => Promise.all([stack.stop(), receiver.stop()]));

const { performance, purchase, refund } = ticketingSteps(api);
const { offer, start, help } = bargainSteps(api);
const { lottery, draw } = drawSteps(api);
const { copyOf } = rehearsalSteps(stack);

const crew = { eligibility: { tags: ["crew"] } };
const member = workerToken({ sub: "member", tags: ["crew"] });
const stranger = workerToken("stranger");
const read = (path, token) => api.send("GET", path, { token });

/** Every kind of campaign, with HUSH in all the text that is not for the public. */
async function seed() {
  const address = { recipient: "HUSH-name", phone: "HUSH-phone", city: "HUSH", street: "HUSH" };
  const [buyer, name, cost] = ["HUSH-buyer", "A HUSH-name B", 987_654_321];
  const fairness = { caps: { perAddress: 876_543_219 } };

  const { join, ballotOf } = listSteps(api);
  const ballots = [];
  for (const seconds of [60, 86_400]) {
    const ballot = { entriesCloseAt: stack.inSeconds(seconds), offerSeconds: 600 };
    ballots.push(await api.sale({ ballot, opensAt: "2100-01-01T00:00:00Z" }));
    await join(ballots.at(-1), buyer, { address, note: "HUSH-note" });
  }
  await stack.advance({ seconds: 61 });
  await vi.waitUntil(async () => (await ballotOf(ballots[0])).state === "drawn", 30_000);
  const [undrawn] = await sql(`select details from campaigns where id = '${ballots[1]}'`);
  const ballotSeed = JSON.parse(undrawn.details).ballot.seed;

  const sale = await api.sale({ ...fairness, rules: { requiresAddress: true } });
  await done(api.order(sale, buyer, { address, note: "HUSH-note" }));
  const room = await api.sale({ waitingRoom: { admitPerSecond: 1 } });
  const draft = await api.draft({ title: "HUSH-draft" });

  const show = (await done(api.admin("POST", "/shows", { title: "A tour" }))).id;
  const night = await performance({ showId: show, rules: { namedTickets: true } });
  await api.draft({ kind: "ticketing", showId: show, title: "HUSH-draft-night" });
  const unlisted = await performance({ showId: show, unlisted: true, title: "Unlisted" });
  const behindCode = { key: "HUSH-key", name: "HUSH-item", price: cost, stock: 1, hidden: true };
  const release = { a: 1, "HUSH-key": 1 };
  const presale = await api.sale({
    kind: "ticketing",
    showId: show,
    products: [{ key: "HUSH-product", name: "HUSH-product" }],
    rounds: [{ opensAt: "2020-01-01T00:00:00Z", closesAt: "2100-01-01T00:00:00Z", release }],
    items: [
      item("a", { price: cost + 1, metadata: { sku: "HUSH-sku" } }),
      { ...behindCode, product: "HUSH-product" },
    ],
  });
  const promoCodes = { codes: [{ code: "HUSH-PROMO", unlocks: true }] };
  await done(api.admin("POST", `/campaigns/${presale}/promo-codes`, promoCodes));
  await done(api.order(presale, buyer, { promoCode: "HUSH-PROMO", metadata: { id: "HUSH" } }));
  const holders = [1, 2].map((at) => ({ name, document: `HUSH000${at}` }));
  const tickets = await purchase(night, buyer, { ...best(2), holders });
  const codes = tickets.tickets.map(({ code }) => code);
  await done(refund(tickets, { tickets: [codes[0]], reference: "one" }));

  const details = { privateDetails: "HUSH-private" };
  const later = { name: "HUSH-later", appearsAt: "2099-01-01T00:00:00Z" };
  const board = await aBoard(api, {
    items: [task("a", { ...details, stock: 2 }), task("b", later)],
  });
  const work = await board.reach("submitted", buyer);
  const hidden = await aBoard(api, {
    ...crew,
    title: "HUSH-board",
    waitingRoom: { admitPerSecond: 1 },
    items: [task("a", { name: "HUSH-task", ...details })],
  });

  const bargains = await offer();
  const bargain = await done(start(bargains, buyer, { name }));
  await done(help(bargain, "HUSH-friend", { name }));

  const prizes = [{ ...codePrize("a", 1_000_000), price: cost }, prize("b", 0, { price: cost })];
  const drawn = await lottery({ items: prizes });
  await done(importSheet(api, drawn, "codes", "item,code\na,HUSH-code-1\na,HUSH-code-2"));
  const win = await done(draw(drawn, buyer, { name }));
  const [{ details: stored }] = await sql(`select details from campaigns where id = '${drawn}'`);

  const copies = [];
  for (const id of [draft, room, night, board.id, drawn, bargains]) copies.push(await copyOf(id));
  const copiedBargain = await done(
    api.send("POST", `/v1/campaigns/${copies.at(-1).id}/bargains`, {
      headers: { ...copies.at(-1).as("extra").headers, "idempotency-key": "k" },
      body: { item: "a" },
    }),
  );
  const closed = [draft, hidden.id, copiedBargain.id, ...copies.map(({ id }) => id)];
  const open = [sale, room, night, board.id, bargains, drawn, presale, ...ballots];
  return {
    open,
    closed,
    copies,
    show,
    unlisted,
    bargain,
    copiedBargain,
    codes,
    cost,
    ballotSeed,
    ids: [...open, ...closed, show, bargain.id, receiver.id],
    numbers: [tickets.no, work.no, win.orderNo],
    marks: [
      "HUSH",
      "Rehearsal",
      cost,
      876_543_219,
      JSON.parse(stored).publication.seed,
      ballotSeed,
      ...codes,
    ],
  };
}

const seeded = await seed();
const { paths } = await readReference(api);

/** Aims each documented GET that `isWanted` at everything that was seeded. */
async function walk(isWanted, token, ids = seeded.ids) {
  const values = { "{key}": ["a", "b", "HUSH-key"], "{no}": seeded.numbers };
  const fill = (path) => {
    const [name] = /\{\w+\}/.exec(path) ?? [];
    return name
      ? (values[name] ?? ids).flatMap((value) => fill(path.replace(name, value)))
      : [path];
  };
  const answers = [];
  for (const [route, { get }] of Object.entries(paths)) {
    if (!get || !isWanted(get)) continue;
    const query = get.operationId === "getPerson" ? "?person=HUSH-buyer" : "";
    for (const path of fill(route))
      answers.push({ route, path, ...(await read(path + query, token)) });
  }
  return answers;
}

const isOpen = ({ security }) => !security;

/** The routes whose answers have any of the marks. Exports put spaces in codes. */
function routesWith(marks, answers) {
  const has = ({ body, headers }) => {
    const text = JSON.stringify([body, headers]).replaceAll(" ", "");
    return marks.some((mark) => text.includes(mark));
  };
  return [...new Set(answers.filter(has).map(({ route }) => route))];
}

describe.each([
  ["nobody", undefined],
  ["a stranger", stranger],
  ["a forged token", `${member}x`],
])("asked by %s", (_, token) => {
  test("no open route shows a secret, or anything of a hidden campaign", async () => {
    const answers = await walk(isOpen, token);

    const successes = answers.filter(({ status }) => status === 200);
    expect(routesWith([...seeded.marks, ...seeded.closed], answers)).toEqual([]);
    expect(successes.filter(({ path }) => seeded.closed.some((id) => path.includes(id)))).toEqual(
      [],
    );
    // A new route about a campaign fails here until something is seeded for it to answer.
    const silent = answers
      .map(({ route }) => route)
      .filter((route) => /^\/v1\/(campaigns|bargains|shows)/.test(route))
      .filter((route) => !successes.some((answer) => answer.route === route));
    expect(silent).toEqual([]);
  });

  test("no live message does", async () => {
    const [outside, inside] = [await tryToConnect(nodes[0]), await tryToConnect(nodes[0])];
    await outside.want(seeded.closed, token);
    await inside.want([...seeded.open, seeded.closed[1]], member);
    await expect.poll(() => inside.heard("campaign")).toHaveLength(seeded.open.length + 1);
    await outside.flush();
    expect(outside.heard("campaign")).toEqual([]);

    await outside.want([seeded.closed[1], ...seeded.open], token);

    const heard = outside.heard("campaign");
    expect(heard.map(({ campaign }) => campaign.id)).toEqual(seeded.open);
    expect(routesWith(seeded.marks, [{ route: "live", body: heard }])).toEqual([]);
  });
});

test("a stranger's own records show nothing of a hidden campaign either", async () => {
  const answers = await walk(({ security }) => security?.[0].shopperToken, stranger, seeded.closed);

  expect(routesWith([...seeded.marks, ...seeded.closed], answers)).toEqual([]);
});

test("not even the owner, the entrant or a webhook is shown a ballot's seed or a rank before the draw", async () => {
  const ids = [seeded.open.at(-1), receiver.id];
  const isFor =
    (scheme) =>
    ({ security }) =>
      security?.[0][scheme];

  const answers = [
    ...(await walk(isFor("apiKey"), secrets.adminKey, ids)),
    ...(await walk(isFor("shopperToken"), workerToken("HUSH-buyer"), ids)),
  ];

  expect(routesWith([seeded.ballotSeed], answers)).toEqual([]);
  const lists = answers.filter(({ path }) => path.endsWith(`${ids[0]}/entries`));
  expect(lists.map(({ body }) => body.data)).toMatchObject([[{ rank: null }], [{ rank: null }]]);
  expect(routesWith(['"place"'], lists)).toEqual([]);
});

test("an unlisted campaign is in no public list, and is read by its address", async () => {
  const { unlisted, show } = seeded;
  const answers = await walk(isOpen, undefined, [show]);

  expect(routesWith([unlisted], answers)).toEqual([]);
  expect((await read(`/v1/campaigns/${unlisted}`)).body.title).toBe("Unlisted");
  const { performances } = await done(api.admin("GET", `/shows/${show}`));
  expect(performances.map(({ id }) => id)).toContain(unlisted);
  expect(performances.flatMap(({ items }) => items.map(({ key }) => key))).toContain("HUSH-key");
});

test("a rehearsal's bargain has no link preview", async () => {
  const pageOf = async ({ id }) => (await read(`/bargains/${id}`)).body;

  expect(await pageOf(seeded.bargain)).toContain("og:title");
  expect(await pageOf(seeded.bargain)).not.toContain("HUSH");
  expect(await pageOf(seeded.copiedBargain)).not.toContain("og:");
});

test("what only a token may read is kept out of every cache", async () => {
  const token = workerToken({ sub: "all", tags: ["crew", ...seeded.copies.map(({ tag }) => tag)] });
  const isAboutOne = ({ security, parameters = [] }) =>
    !security && parameters.some(({ name }) => name === "id");

  const answers = await walk(isAboutOne, token, seeded.closed);

  const successes = answers.filter(({ status }) => status === 200);
  expect(new Set(successes.map(({ route }) => route)).size).toBeGreaterThanOrEqual(10);
  for (const { path, headers } of successes)
    expect(headers["cache-control"], path).toBe("no-store");
  expect(routesWith(["HUSH-private", seeded.cost], answers)).toEqual([]);
});

test.each([
  [
    "tickets:codes",
    () => seeded.codes,
    [
      "/v1/admin/log",
      "/v1/admin/campaigns/{id}/attendees.csv",
      "/v1/admin/webhooks/{id}/deliveries",
      "/v1/admin/orders",
    ],
  ],
  [
    "tasks:private",
    () => ["HUSH-private"],
    ["/v1/admin/campaigns/{id}", "/v1/admin/campaigns/{id}/items"],
  ],
])("only %s shows an operator what it guards", async (needed, marksOf, shownIn) => {
  const isOperators = ({ security }) => security?.[0].apiKey;
  const { key } = await addKey(
    api,
    permissions.filter((each) => each !== needed),
  );
  const ids = [seeded.open[2], seeded.open[3], seeded.open[5], receiver.id];

  const withAll = await walk(isOperators, secrets.adminKey, ids);

  expect(routesWith(marksOf(), await walk(isOperators, key, ids))).toEqual([]);
  expect(routesWith(marksOf(), withAll)).toEqual(expect.arrayContaining(shownIn));
  expect(routesWith(["HUSH-code"], withAll)).toEqual([]);
});

test("a key that may only change a board gets no private details back", async () => {
  const { key: token } = await addKey(api, ["campaigns:write"]);
  const path = `/v1/admin/campaigns/${seeded.open[3]}`;

  const answers = [
    await api.send("PATCH", path, { token, body: {} }),
    await api.send("PATCH", `${path}/items/a`, { token, body: { description: "New" } }),
    await api.send("POST", `${path}/items`, { token, body: { items: [task("a")] } }),
  ];

  expect(answers.map(verdict)).toEqual(["200", "200", "201"]);
  expect(JSON.stringify(answers)).not.toContain("HUSH-private");
});

test("a prize's price is 0 to shoppers, and its cost to operators", async () => {
  const path = `/campaigns/${seeded.open[5]}`;

  expect((await read(`/v1${path}`)).body.items).toMatchObject([{ price: 0 }, { price: 0 }]);
  expect((await api.admin("GET", path)).body.items[0].price).toBe(seeded.cost);
});

describe("a board with eligibility", () => {
  const idsIn = ({ body }) => body.data.map(({ id }) => id);

  test("says why it cannot be read, and is read by an eligible token", async () => {
    const { id } = await aBoard(api, crew);

    for (const path of ["", "/items", "/items/a"].map((part) => `/v1/campaigns/${id}${part}`)) {
      const answers = [await read(path, member), await read(path), await read(path, stranger)];
      expect(answers.map(verdict)).toEqual(["200", "401 unauthenticated", "403 not_eligible"]);
    }
  });

  test("is listed for eligible tokens only, and leaves no gap in the others' pages", async () => {
    const [older, { id }, newer] = [await api.sale(), await aBoard(api, crew), await api.sale()];
    const list = (token) => read("/v1/campaigns?limit=2", token);

    const [mine, anyones, theirs] = [await list(member), await list(), await list(stranger)];

    expect([mine, anyones, theirs].map(idsIn)).toEqual([
      [newer, id],
      [newer, older],
      [newer, older],
    ]);
    expect(anyones.body).toMatchObject({ nextCursor: older, needsToken: true });
    expect(theirs.body).not.toHaveProperty("needsToken");
    expect(mine.headers["cache-control"]).toBe("no-store");
    expect(anyones.headers).toMatchObject({
      "cache-control": "public, max-age=1",
      vary: "authorization",
    });
  });

  test("is public once its `until` has passed, as a sale's presale always is", async () => {
    const { id } = await aBoard(api, {
      eligibility: { tags: ["crew"], until: "2020-01-01T00:00:00Z" },
    });

    for (const open of [id, await api.sale(crew)]) {
      expect((await read(`/v1/campaigns/${open}`)).headers["cache-control"]).toMatch(/^public/);
      expect(idsIn(await read("/v1/campaigns"))).toContain(open);
    }
  });

  test("is sent to a socket for as long as its token is eligible", async () => {
    const board = await aBoard(api);
    const live = await tryToConnect(nodes[0]);
    const titles = () => live.heard("campaign").map(({ campaign }) => campaign.title);
    await live.want([board.id]);
    await expect.poll(titles).toEqual(["A board"]);

    await done(board.admin("PATCH", "", { ...crew, title: "Crew only" }));
    await expect
      .poll(() => live.heard("hidden"))
      .toEqual([{ type: "hidden", campaignId: board.id }]);
    expect(titles()).toEqual(["A board"]);

    await live.want([board.id], member);
    await expect.poll(titles).toEqual(["A board", "Crew only"]);
    await live.want([board.id], stranger);
    await expect.poll(() => live.heard("hidden")).toHaveLength(2);
  });
});
