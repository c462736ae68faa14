import { afterAll, expect, test } from "vitest";
import { stateTerms } from "../../src/store/migrations/0015-terms.ts";
import { separateExpiryTimes } from "../../src/store/migrations/0017-expiry-times.ts";
import { schemaEditor } from "../../src/store/migrations/schema-editor.ts";
import { Session } from "../../src/store/session.ts";
import { verdict } from "../support/api.ts";
import { fairnessSteps } from "../support/fairness.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { bargainSteps, drawTerms, offerTerms } from "../support/promotions.ts";
import { connectTo, dialectOf } from "../support/sites.ts";
import { aBoard, bidding, done, elapse } from "../support/task-boards.ts";

const stack = await startStackWithMovableTime();
afterAll(stack.stop);
const { api, sql } = stack;

test("a stored bargain that was cut short by its offer's close gets its own end back", async () => {
  const { start, look } = bargainSteps(api);
  const closesAt = stack.inSeconds(60);
  const id = await api.sale(offerTerms({ closesAt, rules: { lifetimeSeconds: 600 } }));
  const bargain = await done(start(id, "ann"));
  await sql(`update bargains set expires_at = ${Date.parse(closesAt)}`);

  const connection = await connectTo(stack);
  const schema = await schemaEditor(dialectOf(stack).schema, connection);
  for (const _ of [1, 2])
    await separateExpiryTimes(schema, new Session(dialectOf(stack), connection));

  await done(api.admin("PATCH", `/campaigns/${id}`, { closesAt: null }));
  expect(Date.parse((await look(bargain)).expiresAt) - Date.parse(bargain.createdAt)).toBe(600_000);
});

test("campaigns from before the defaults keep their terms, and can be edited and copied", async () => {
  const [draw, offer] = [await api.sale(drawTerms()), await api.sale(offerTerms())];
  const [board, auction] = [await aBoard(api), await aBoard(api, bidding())];
  const work = await board.reach("confirmed", "ann");
  // The rows as version 0.2.0 wrote them, with what it stored and ignored.
  const rateRules = [{ action: "help", subject: "user", count: 1, seconds: 1 }];
  const fairness = { waitingRoom: null, challenge: null, rateRules, caps: null, eligibility: null };
  const store = (id, rules) =>
    sql(`update campaigns set rules = '${JSON.stringify(rules)}' where id = '${id}'`);
  await store(draw, {});
  await store(offer, { helpsPerDay: 2 });
  await store(board.id, { biddingSeconds: 60 });
  await store(auction.id, { mode: "bidding" });
  await sql(
    `update campaigns set per_user_limit = 1, fairness = '${JSON.stringify(fairness)}' where id = '${draw}'`,
  );
  await sql("update items set per_user_limit = 1");
  await sql("update orders set due_at = null");

  const schema = await schemaEditor(dialectOf(stack).schema, await connectTo(stack));
  await stateTerms(schema);
  await stateTerms(schema);

  const ofBoard = { coolDown: null, staleSeconds: 86_400 };
  for (const [id, rules, itemLimit] of [
    [draw, { chancesPerDay: null }, null],
    [offer, { helpsPerDay: 2, bargainsPerUser: null }, 1],
    [board.id, { ...ofBoard, biddingSeconds: 60 }, null],
    [auction.id, { ...ofBoard, mode: "bidding", bidsPerDay: null }, null],
  ]) {
    const stored = await done(api.admin("GET", `/campaigns/${id}`));
    expect([stored.rules, stored.items[0].perUserLimit]).toEqual([rules, itemLimit]);
    expect(stored.perUserLimit).toBe(id === draw ? null : 1);
    const { perUserLimit, holdSeconds, rateRules } = stored;
    const sentBack = { rules, perUserLimit, holdSeconds, rateRules };
    for (const body of [{ title: "New" }, sentBack]) {
      expect((await done(api.admin("PATCH", `/campaigns/${id}`, body))).rules).toEqual(rules);
      const copy = await done(api.admin("POST", `/campaigns/${id}/copy`, body));
      expect(copy.rules).toEqual(id === offer ? { ...rules, unpaidHolds: 3 } : rules);
    }
  }
  for (const [id, code] of [
    [draw, "unlimited_chances"],
    [offer, "no_way_to_pay unlimited_bargains"],
    [board.id, "unlimited_drops"],
    [auction.id, "unlimited_drops unlimited_bids"],
  ]) {
    const { warnings } = await done(api.admin("POST", `/campaigns/${id}/copy`, {}));
    expect(warnings.map(({ code }) => code).join(" ")).toBe(code);
  }
  const limited = { rules: { chancesTotal: 3 } };
  expect((await done(api.admin("POST", `/campaigns/${draw}/copy`, limited))).warnings).toEqual([]);
  for (const _ of [1, 2]) expect(verdict(await fairnessSteps(api).draw(draw, "ann"))).toBe("201");

  await elapse(stack, 86_401);
  expect(await api.all(`/campaigns/${board.id}/stale-work`)).toMatchObject([{ no: work.no }]);
  expect((await done(api.admin("GET", "/stale-work"))).data).toEqual([
    { campaignId: board.id, title: "New", stale: 1 },
  ]);
  await board.expectCleanAudit();
});
