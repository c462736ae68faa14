import { Command } from "commander";
import type { Campaign } from "../core/campaign.ts";
import { formatMoney } from "../core/money.ts";
import { auditCampaign } from "../engine/audit/audit.ts";
import { kinds } from "../kinds/index.ts";
import { withExistingStore } from "../ops/existing-store.ts";
import { databaseSettings, withSettings } from "../ops/setting-options.ts";
import { sumRevenue } from "../payments/revenue.ts";
import { parseSettings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";
import { findCampaign, listCampaigns } from "../store/campaigns.ts";
import { inPages } from "../store/page.ts";
import type { Store } from "../store/store.ts";

export const auditCommand = withSettings(new Command("audit"), databaseSettings)
  .description("check orders, money and the ledger against the counters; exit 1 on a mismatch")
  .argument("[campaign-id...]", "the campaigns to check; all by default")
  .action((ids: string[], options) =>
    withExistingStore(parseSettings(options), async (store) => {
      process.exitCode = await auditEach(store, ids.length > 0 ? ids : await allIds(store));
    }),
  );

async function allIds(store: Store): Promise<string[]> {
  const ids: string[] = [];
  const pages = inPages<Campaign>((last, limit) =>
    store.read((session) => listCampaigns(session, { after: last?.id, limit })),
  );
  for await (const page of pages) ids.push(...page.map(({ id }) => id));
  return ids;
}

/** Gives the exit code. */
async function auditEach(store: Store, ids: readonly string[]): Promise<number> {
  let [failures, unfinished] = [0, 0];
  for (const id of ids) {
    const report = await auditCampaign({ store, kinds }, id);
    if (!report) throw new SetupError(`There is no campaign ${id}. Leave out the id to check all.`);
    const hasMismatch = report.digests.length > 0;
    console.log(`${id} ${report.ok ? "ok" : hasMismatch ? "MISMATCH" : "UNFINISHED"}`);
    // Rows too damaged to add up are already among the findings.
    await printRevenue(store, id).catch((error: unknown) =>
      report.ok ? Promise.reject(error) : undefined,
    );
    for (const problem of report.problems) console.log(`  ${problem}`);
    if (hasMismatch) failures += 1;
    else if (!report.ok) unfinished += 1;
  }
  console.log(`Campaigns checked: ${ids.length}. With a mismatch: ${failures}.`);
  if (unfinished > 0) console.log(`Not finished: ${unfinished}.`);
  return failures > 0 ? 1 : unfinished > 0 ? 2 : 0;
}

async function printRevenue(store: Store, id: string): Promise<void> {
  await store.snapshot(async (session) => {
    const campaign = await findCampaign(session, id);
    if (!campaign) return;
    const revenue = await sumRevenue(session, campaign);
    if (revenue.captured.count === 0) return;
    const money = (amount: number): string => formatMoney(amount, campaign.currency, "en");
    const { succeeded, pending, failed } = revenue.refunds;
    console.log(
      `  captured ${money(revenue.captured.amount)}, refunded ${money(succeeded.amount + revenue.settledByHand.amount)}, ` +
        `still to refund ${money(pending.amount + failed.amount)}`,
    );
  });
}
