import { afterAll, beforeAll } from "vitest";
import { crowd } from "../support/api.ts";
import { bargainSteps, drawSteps } from "../support/promotions.ts";
import { freezeStatistics, testHotQueries } from "../support/query-plans.ts";
import { dialectOf, patient, restart } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";
import { done } from "../support/task-boards.ts";

const tap = new SqlTap();
const stack = await startStack(patient, tap.wrap);
afterAll(stack.stop);

const { api, nodes, sql } = stack;
const { offer, start, help, buy } = bargainSteps(api);
const { lotteryOfCodes, draw, grant, codeOf } = drawSteps(api);
const dialect = dialectOf(stack).name;
const tables = ["bargains", "helps", "draws", "grants", "prize_codes", "standings", "promo_codes"];
const ours = RegExp(`^(select.* from|update|delete from) .(${tables.join("|")})\\b`, "s");

/** Rows like one that the campaign has, under names that no command will ask for. */
async function pad(id, table, namesOf) {
  const [row] = await sql(`select * from ${table} where campaign_id = '${id}' limit 1`);
  const rows = Array.from({ length: 1500 }, (_, at) => ({
    ...row,
    ...("user_id" in row &&
      "position" in row && { user_id: `past-${at}`, position: 1_000_000 + at }),
    ...namesOf?.(`past-${id}-${at}`),
  }));
  await nodes[0].engine.store.transaction((session) => session.insert(table, rows));
}

async function bigCampaigns() {
  const rules = { buyEarly: true, helpsPerDay: 99 };
  const offerId = await offer({ item: { cuts: 30, stock: 99 }, rules });
  await done(help(await done(start(offerId, "first")), "second"));
  const drawId = await lotteryOfCodes(Array.from({ length: 500 }, (_, at) => `${offerId}-${at}`));
  await done(grant(drawId, "first", 1));
  await done(draw(drawId, "first"));
  await pad(offerId, "bargains", (id) => ({ id }));
  await pad(offerId, "helps", (id) => ({ bargain_id: id }));
  await pad(drawId, "draws");
  await pad(drawId, "grants");
  for (const id of [offerId, drawId]) await pad(id, "standings", (name) => ({ name }));
  const saleId = await api.sale({ stock: 99 });
  const codes = Array.from({ length: 30 }, (_, at) => ({ code: `C${at}`, amountOff: 1 }));
  await done(api.admin("POST", `/campaigns/${saleId}/promo-codes`, { codes }));
  await pad(saleId, "promo_codes", (code) => ({ code, lot: 1, position: 0 }));
  return { offerId, drawId, saleId };
}

beforeAll(async () => {
  await freezeStatistics(stack, tables);
  // A table that holds only the rows asked for is rightly read whole.
  await bigCampaigns();
});

/** Everything that offers, draws and codes do often, on nodes that must first rebuild their gates. */
async function runCampaigns({ offerId, drawId, saleId }) {
  await restart(stack, tap.wrap, patient);
  const asAnn = (path) => done(api.shopper("ann", "GET", path));
  const bargains = await crowd(10, (at) => done(start(offerId, at ? `owner-${at}` : "ann")));
  await crowd(30, (at) => done(help(bargains[at % 10], `friend-${at}`)));
  await done(buy(bargains[0], "ann"));
  await asAnn(`/v1/bargains/${bargains[1].id}`);
  await asAnn(`/v1/bargains/${bargains[1].id}/helps?cursor=2`);
  await asAnn(`/v1/campaigns/${offerId}/bargains`);

  await done(grant(drawId, "ann", 1));
  const draws = await crowd(30, (at) => done(draw(drawId, at ? `person-${at}` : "ann")));
  await done(codeOf(draws[0]));
  for (const part of ["draws", "chances"]) await asAnn(`/v1/campaigns/${drawId}/${part}`);
  for (const list of [`${offerId}/bargains`, `${drawId}/draws`, `${drawId}/chances`]) {
    for (const query of ["limit=20", "limit=20&cursor=1000700", "userId=ann"])
      await done(api.admin("GET", `/campaigns/${list}?${query}`));
  }
  await done(api.admin("GET", "/person?person=ann"));

  await crowd(30, (at) => done(api.order(saleId, `buyer-${at}`, { promoCode: `C${at}` })));
  for (const query of ["limit=20", "code=C1"])
    await done(api.admin("GET", `/campaigns/${saleId}/promo-codes?${query}`));
}

/** SQLite counts no rows, so one person's must never be sought among all of a campaign's. */
async function campaignWalks({ connection, sql, parameters }) {
  if (dialect !== "sqlite") return [];
  const { rows } = await connection.query(`explain query plan ${sql}`, parameters);
  const walk = /where.*user_id/s.test(sql) ? /\(campaign_id=\?/ : /\(campaign_id=\?\)/;
  return rows.map(({ detail }) => detail).filter((step) => walk.test(step));
}

testHotQueries("a promotion", {
  stack,
  tap,
  tables,
  build: bigCampaigns,
  run: runCampaigns,
  isHot: ({ sql }) => ours.test(sql),
  moreWaste: campaignWalks,
  expected: [
    ...["bargains", "helps", "draws", "grants"].flatMap((table) => [
      RegExp(`from .${table}.*request_key`, "s"),
      RegExp(`from .${table}.*order by .created_at`),
    ]),
    /^update .bargains/,
    /from .helps.*bargain_id.*user_id/s,
    /from .helps.*.number. <=/,
    /from .draws.*.position. >/,
    /from .draws.*position \+ 0/,
    /from .prize_codes/,
    /^update .promo_codes/,
    /from .promo_codes.*order by .position/,
  ],
});
