import { afterAll, expect, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import {
  best,
  chosen,
  row,
  seatsOf,
  stadiumFile,
  ticketingSteps,
  upTo,
} from "../support/performances.ts";
import { expectStoredAsTold } from "../support/shoppers.ts";
import { mentions, outage, SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const stack = await startStack({}, tap.wrap);
afterAll(stack.stop);

const { api, sql } = stack;
const { performance, hold, manage, scan, purchase, takenSeats, upload } = ticketingSteps(api);

/** Without Redis it decides its own batches, on a seat map of its own. */
const otherNode = await stack.startNode({ redisUrl: undefined });
const other = new Api(otherNode.url);

function fail(matches) {
  return tap.intercept((statement, send) => {
    if (matches(statement)) throw outage();
    return send();
  });
}

/** The next COMMIT of a write that mentions the text gets no reply. */
function loseCommitOf(text, { isCommitted }) {
  const loss = { hasHappened: false };
  let doomed = null;
  tap.intercept(async (statement, send) => {
    if (loss.hasHappened) return send();
    if (statement.purpose === "write" && mentions(statement, text)) doomed = statement.connection;
    if (statement.sql !== "commit" || statement.connection !== doomed) return send();
    loss.hasHappened = true;
    if (isCommitted) await send();
    throw outage();
  });
  return loss;
}

const outcomes = [
  ["happened", true],
  ["did not happen", false],
];

test("the map is kept between batches, and catches up without reading every seat", async () => {
  const id = await performance({ seats: row("A", upTo(40)) });
  // A complimentary ticket is decided on the node that hears of it, so each now has its map.
  for (const _ of api.urls) await manage(id, "POST", "/complimentary", best(2));
  const statements = tap.record();

  await hold(id, "ann", best(2));
  await other.order(id, "bob", best(2));
  await hold(id, "cat", best(2));

  const texts = statements.map((statement) => statement.sql);
  expect(texts).toContain("insert into reservations");
  expect(texts.filter((text) => /^select.* from .(reservations|layout)/.test(text))).toEqual([]);
  await api.expectCleanAudit(id);
});

test("the seats of a batch that failed are still on sale", async () => {
  const id = await performance();
  await hold(id, "ann", best(2));
  const recover = fail(({ sql }) => sql === "insert into reservations");

  expect(verdict(await api.order(id, "bob", best(2)))).toBe("503 busy");

  recover();
  expect(seatsOf(await api.order(id, "cat", best(2)))).toEqual(["A3", "A4"]);
  await api.expectCleanAudit(id);
});

test.each(outcomes)(
  "parties whose commit %s, unknown to the node, are seated once",
  async (_, isCommitted) => {
    const id = await performance({ seats: row("A", upTo(42)) });
    const first = await api.order(id, "ann", best(2));
    const loss = loseCommitOf("seat:A3", { isCommitted });

    const answers = await crowd(20, (index) => api.order(id, `fan-${index}`, best(2)));

    expect(loss.hasHappened).toBe(true);
    expect(tally(answers)).toEqual({ 201: 20 });
    expect(await takenSeats(id)).toHaveLength(42);
    await expectStoredAsTold(api, id, [first, ...answers]);
  },
);

test.each(outcomes)(
  "after a block whose commit %s, the map is as the database has it",
  async (_, isCommitted) => {
    const id = await performance();
    await hold(id, "ann", chosen("A6"));
    loseCommitOf("seat:A1", { isCommitted });

    expect(verdict(await manage(id, "POST", "/seats/block", { seats: ["A1"] }))).toBe("503 busy");

    expect(verdict(await api.order(id, "bob", chosen("A1")))).toBe(
      isCommitted ? "410 seat_taken" : "201",
    );
    await api.expectCleanAudit(id);
  },
);

test.each(outcomes)(
  "a scan whose commit %s admits its holder when the door repeats it",
  async (_, isCommitted) => {
    const id = await performance();
    const [{ code }] = (await purchase(id, "ann", best(1))).tickets;
    loseCommitOf(code, { isCommitted });

    expect(verdict(await scan(id, code, { key: "scan" }))).toBe("503 busy");

    expect((await scan(id, code, { key: "scan" })).status).toBe(201);
    expect((await scan(id, code, { key: "another" })).body.performance.admitted).toBe(1);
  },
);

test("a node's map follows what another node sells, frees and blocks", async () => {
  const id = await performance();
  const anns = await hold(id, "ann", best(2));

  expect(seatsOf(await other.order(id, "bob", best(2)))).toEqual(["A3", "A4"]);
  await other.admin("POST", `/orders/${anns.no}/cancel`);
  await other.admin("POST", `/campaigns/${id}/seats/block`, { seats: ["A5"] });

  const lost = await api.order(id, "cat", chosen("A1", "A3", "A5", "A6"));
  expect(lost.body).toMatchObject({ code: "seat_taken", seats: ["A3", "A5"] });
  expect(verdict(await api.order(id, "cat", chosen("A1", "A2")))).toBe("201");
  await api.expectCleanAudit(id);
});

test("two nodes that decide for one hall sell each seat once, and all of them", async () => {
  const id = await performance({ seats: row("A", upTo(200)) });

  const answers = await crowd(100, (at) => (at % 2 ? api : other).order(id, `fan-${at}`, best(2)));

  expect(tally(answers)).toEqual({ 201: 100 });
  expect(new Set(answers.flatMap(seatsOf)).size).toBe(200);
  await expectStoredAsTold(api, id, answers);
});

test("a section that another node removed and added again is on sale", async () => {
  const id = await performance();
  const section = { name: "Box", item: "a", rows: 1, seatsPerRow: 2 };
  await manage(id, "POST", "/sections", section);
  await hold(id, "ann", chosen("A1"));
  for (const _ of api.urls) await manage(id, "GET", "/seats/availability");

  expect((await other.admin("DELETE", `/campaigns/${id}/sections?name=Box`)).status).toBe(200);
  expect((await other.admin("POST", `/campaigns/${id}/sections`, section)).status).toBe(201);

  expect.soft(await takenSeats(id)).toEqual(["A1"]);
  expect(verdict(await api.order(id, "bob", chosen("Box-1-1")))).toBe("201");
});

test("a seat that a map wrongly takes for free is refused by the database", async () => {
  const id = await performance();
  for (const _ of api.urls) await manage(id, "POST", "/complimentary", best(1));
  await sql(`insert into reservations values ('${id}', 'seat:A6', 'ANOTHER')`);

  expect((await api.order(id, "ann", chosen("A6"))).status).toBe(500);

  expect(await api.stock(id)).toMatchObject({ held: 0 });
  expect(verdict(await api.order(id, "bob", chosen("A5")))).toBe("201");
});

test("an import that fails while saving adds no seat, and can be sent again", async () => {
  const id = await performance();
  const recover = fail((statement) => mentions(statement, "Block 5-1-1"));

  expect(verdict(await upload(id, "seats", stadiumFile(5000)))).toBe("503 busy");

  recover();
  expect(await api.stock(id)).toMatchObject({ total: 6 });
  expect((await upload(id, "seats", stadiumFile(5000))).body.imported).toBe(5000);
  await api.expectCleanAudit(id);
});

test("a dry run that could not check its rows does not pass them", async () => {
  const id = await performance();
  fail((statement) => statement.purpose === "write" && mentions(statement, id));

  const answer = await upload(id, "items?dryRun=true", "key,name,price\na,Twice,1\n");

  expect(verdict(answer)).toBe("503 busy");
});
