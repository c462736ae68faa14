import { afterAll, describe, expect, test } from "vitest";
import { kinds } from "../../src/kinds/index.ts";
import { createUploads } from "../../src/store/migrations/0014-uploads.ts";
import { schemaEditor } from "../../src/store/migrations/schema-editor.ts";
import { Session } from "../../src/store/session.ts";
import { sweepUnused } from "../../src/store/sweep-unused.ts";
import { crowd, secrets, tally, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { addKey, signInAsNew } from "../support/operators.ts";
import { chosen, row, ticketingSteps, upTo } from "../support/performances.ts";
import { pictureFiles, upload } from "../support/pictures.ts";
import { item } from "../support/shorthand.ts";
import { connectTo, dialectOf, restart } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { aBoard, done, task, workerToken } from "../support/task-boards.ts";

const tap = new SqlTap();
const stack = await startStackWithMovableTime({ pictureQuotaMib: "3" }, tap.wrap);
const { api, nodes, sql } = stack;
afterAll(stack.stop);

const png = pictureFiles["image/png"];
const day = { seconds: 86_400 };
const aPicture = async () => (await done(upload(api))).id;
const uploadFor = ({ no, userId }, rawBody = png) =>
  api.send("POST", `/v1/orders/${no}/pictures`, { token: workerToken(userId), rawBody });
const look = (id, token = undefined) => api.send("GET", `/v1/pictures/${id}`, { token });
const idsIn = async (table) => (await sql(`select id from ${table}`)).map(({ id }) => id);
const storedOf = async (ids) => (await idsIn("pictures")).filter((id) => ids.includes(id)).sort();

function sweep() {
  const { store, clock } = nodes[0].engine;
  return sweepUnused({ store, now: clock.now(), stopping: new AbortController().signal }, kinds);
}

async function sweepAfter(time) {
  await stack.advance(time);
  await sweep();
}

async function working(userId) {
  const board = await aBoard(api);
  const order = await board.reach("confirmed", userId);
  const { id } = await done(uploadFor(order));
  return { id, order, submit: (picture = id) => board.work(order, "submit", { picture }) };
}

describe("a worker's picture", () => {
  test("is served only to that worker and to operators who may read orders, and never cached", async () => {
    const { id } = await working("ann");
    const keyFor = async (scope) => (await addKey(api, [scope])).key;
    const operator = await signInAsNew(api, "olga", "read_only");

    for (const answer of [
      await look(id, workerToken("ann")),
      await look(id, await keyFor("orders:read")),
      await operator.send("GET", `/v1/pictures/${id}`),
    ]) {
      expect(answer.body).toEqual(png);
      expect(answer.headers["cache-control"]).toBe("no-store");
    }
    for (const token of [undefined, "forged", workerToken("bob"), await keyFor("campaigns:read")])
      expect(verdict(await look(id, token))).toBe("404 not_found");
  });

  test("cannot be taken over by another worker, or put on show", async () => {
    const [ann, bob] = [await working("ann"), await working("bob")];

    expect(verdict(await bob.submit(ann.id))).toBe("400 invalid_request");
    expect(verdict(await bob.submit(await aPicture()))).toBe("400 invalid_request");
    expect(verdict(await api.admin("PATCH", "/shop", { logo: ann.id }))).toBe(
      "400 invalid_request",
    );
    expect((await look(ann.id, workerToken("bob"))).status).toBe(404);
  });

  test("counts against one quota for all of that person's tasks, until a day has passed", async () => {
    const board = await aBoard(api, { perUserLimit: null, items: [task("a"), task("b")] });
    const orders = [
      await board.reach("confirmed", "cat", "a"),
      await board.reach("confirmed", "cat", "b"),
    ];
    const large = Buffer.concat([png], 1024 * 1024);
    expect((await uploadFor(orders[0], Buffer.alloc(large.length))).status).toBe(400);

    const answers = await crowd(5, (at) => uploadFor(orders[at % 2], large));

    expect(tally(answers)).toEqual({ 201: 3, "429 rate_limited": 2 });
    const { body, headers } = answers.find(({ status }) => status === 429);
    expect(body.detail).toContain("3 MiB");
    expect(Number(headers["retry-after"])).toBeGreaterThan(86_000);
    await working("dan");
    await stack.advance(day);
    await expect
      .poll(async () => (await uploadFor(orders[0], large)).status, { timeout: 5000 })
      .toBe(201);
  });
});

describe("the sweep", () => {
  test("deletes the pictures that nothing has used for a day, and no others", async () => {
    const [cover, shown, poster, logo, dropped, spare] = await crowd(6, aPicture);
    const id = await api.draft({ pictures: [dropped], items: [item("a", { picture: shown })] });
    await done(api.admin("PATCH", `/campaigns/${id}`, { pictures: [cover] }));
    await done(api.admin("POST", "/shows", { title: "A show", poster }));
    await done(api.admin("PATCH", "/shop", { logo }));
    const [submitted, unsent, first] = await crowd(3, (at) => working(`worker-${at}`));
    await done(submitted.submit());
    await done((await working("worker-2")).submit(first.id));
    const used = [cover, shown, poster, logo, submitted.id, first.id].sort();
    const all = [...used, dropped, spare, unsent.id].sort();

    await sweep();
    await sweepAfter({ seconds: 86_000 });
    expect(await storedOf(all)).toEqual(all);
    await sweepAfter({ seconds: 400 });

    expect(await storedOf(all)).toEqual(used);
    expect(await sql(`select 1 from work_pictures where picture_id = '${unsent.id}'`)).toEqual([]);
    expect(verdict(await unsent.submit())).toBe("400 invalid_request");
    expect(verdict(await api.admin("PATCH", "/shop", { logo: spare }))).toBe("400 invalid_request");
  });

  test("spares what is named after it has looked, and before it deletes", async () => {
    const { draftPerformance, purchase } = ticketingSteps(api);
    const [picture, work] = [await aPicture(), await working("eve")];
    const seats = row("Z", upTo(3));
    const abandoned = await draftPerformance({ seats });
    const { layoutId } = await done(api.admin("GET", `/campaigns/${abandoned}`));
    await sql(`update campaigns set details = '{}' where id = '${abandoned}'`);
    await sweep();
    await stack.advance(day);
    const looked = tap.hold(({ sql }) => /^select .id., .since. from .unused/.test(sql));
    const sweeping = sweep();
    await looked.reached;

    const night = await ticketingSteps(api).performance({ seats, pictures: [picture] });
    await done(work.submit());
    looked.release();
    await sweeping;

    expect(await storedOf([picture, work.id])).toHaveLength(2);
    expect(await idsIn("layouts")).toContain(layoutId);
    await purchase(night, "ann", chosen("Z1"));
    await api.expectCleanAudit(night);
  });

  test("deletes old layouts and their chunks, but none that a copy or a later layout shares", async () => {
    const { draftPerformance, manage } = ticketingSteps(api);
    const chunksOf = async (id) => {
      const { layoutId } = await done(manage(id, "GET", ""));
      const [{ chunk_ids }] = await sql(`select chunk_ids from layouts where id = '${layoutId}'`);
      return [layoutId, ...JSON.parse(chunk_ids)];
    };
    const id = await draftPerformance({ seats: row("Y", upTo(2001)) });
    const addTier = (key) =>
      done(
        manage(id, "POST", "/items", {
          items: [{ key, name: key, price: 1, seats: row(key, [1]) }],
        }),
      );
    const copy = (await done(manage(id, "POST", "/copy"))).id;
    await addTier("b");
    const [oldLayout, sharedChunk, oldChunk] = await chunksOf(id);
    await addTier("c");
    const kept = [...(await chunksOf(id)), ...(await chunksOf(copy))];

    await sweep();
    await sweepAfter(day);
    await sweepAfter(day);

    const stored = [...(await idsIn("layouts")), ...(await idsIn("layout_chunks"))];
    expect(stored).toEqual(expect.arrayContaining([...kept, sharedChunk]));
    expect(stored).not.toContain(oldLayout);
    expect(stored).not.toContain(oldChunk);
    for (const each of [id, copy]) await api.expectCleanAudit(each);
  });
});

test("pictures from before their workers were recorded become private, and a node sweeps them", async () => {
  const [submitted, reused, pending, forgotten] = await crowd(4, (at) => working(`old-${at}`));
  await done(submitted.submit());
  await done(reused.submit());
  const spare = await aPicture();
  const sale = await api.draft();
  await sql(`update campaigns set pictures = '["${reused.id}"]' where id = '${sale}'`);
  await sql("drop table work_pictures");
  const [dialect, connection] = [dialectOf(stack), await connectTo(stack)];
  const schema = await schemaEditor(dialect.schema, connection);

  await createUploads(schema, new Session(dialect, connection));
  await createUploads(schema, new Session(dialect, connection));

  const statusesFor = (token) =>
    crowd(
      4,
      async (at) => (await look([submitted.id, pending.id, reused.id, spare][at], token)).status,
    );
  expect(await statusesFor(undefined)).toEqual([404, 404, 200, 200]);
  expect(await statusesFor(workerToken("old-0"))).toEqual([200, 404, 200, 200]);
  expect(await statusesFor(secrets.adminKey)).toEqual([200, 200, 200, 200]);
  await done(pending.submit());
  expect((await look(pending.id, workerToken("old-2"))).status).toBe(200);
  expect(verdict(await forgotten.submit(pending.id))).toBe("400 invalid_request");

  await sweep();
  await sql("update unused set since = 0");
  await restart(stack);
  const kept = [submitted.id, pending.id, reused.id].sort();
  await expect.poll(() => storedOf([...kept, forgotten.id, spare])).toEqual(kept);
});
