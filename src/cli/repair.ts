import { Command } from "commander";
import type { Repair } from "../core/rules/repair.ts";
import { describe } from "../engine/audit/audit-stock.ts";
import { type RepairReport, repairCampaign } from "../engine/audit/repair.ts";
import { decideAlone } from "../engine/batch.ts";
import { kinds } from "../kinds/index.ts";
import { withExistingStore } from "../ops/existing-store.ts";
import { databaseSettings, withSettings } from "../ops/setting-options.ts";
import { parseSettings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";
import { findCampaign } from "../store/campaigns.ts";
import type { Store } from "../store/store.ts";

const actor = { kind: "command_line", id: "", name: "rushgate repair" } as const;

export const repairCommand = withSettings(new Command("repair"), databaseSettings)
  .description(
    "rebuild a campaign's counters from its orders and ledger; exit 1 if a mismatch remains",
  )
  .argument("<campaign-id>", "the campaign, as `rushgate audit` names it")
  .option("--dry-run", "say what would change, and change nothing")
  .action((id: string, { dryRun, ...options }) =>
    withExistingStore(parseSettings(options), async (store) => {
      const campaign = await store.read((session) => findCampaign(session, id));
      if (!campaign) throw new SetupError(`There is no campaign ${id}.`);
      const report = await repairCampaign(
        { store, kinds },
        campaign,
        dryRun ? undefined : (repair, details) => commit(store, id, repair, details),
      );
      print(report, campaign.status === "paused");
      if (report.problems.length > 0) process.exitCode = 1;
    }),
  );

async function commit(store: Store, id: string, input: Repair, details: object): Promise<void> {
  const operatorAction = { actor, action: "repairCampaign", target: id, details };
  const answer = await store.transaction((session) =>
    decideAlone(session, kinds, id, { type: "repairStock", input, operatorAction }),
  );
  if ("refusal" in answer) throw new SetupError(answer.refusal.detail);
}

function print({ repaired, items, totals, problems }: RepairReport, isPaused: boolean): void {
  for (const { key, before, after } of items)
    console.log(`item ${JSON.stringify(key)}: ${describe(before)} -> ${describe(after)}`);
  if (totals) console.log("the campaign's totals: recounted");
  if (repaired) console.log("Repaired.");
  else if (items.length > 0 || totals) console.log("This was a dry run. Nothing was changed.");
  else console.log("There is no counter to repair. Nothing was changed.");
  if (problems.length > 0) console.log(repaired ? "The audit still finds:" : "The audit finds:");
  else console.log(`The audit passes.${isPaused ? " Resume the campaign to sell again." : ""}`);
  for (const problem of problems) console.log(`  ${problem}`);
}
