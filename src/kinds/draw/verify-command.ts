import { readFile } from "node:fs/promises";
import { Command } from "commander";
import Type from "typebox";
import Value from "typebox/value";
import type { Kinds } from "../../core/kinds.ts";
import { hashing } from "../../core/node-hashing.ts";
import { auditCampaign } from "../../engine/audit/audit.ts";
import { withExistingStore } from "../../ops/existing-store.ts";
import { databaseSettings, withSettings } from "../../ops/setting-options.ts";
import type { Kind } from "../../ops/whole-kind.ts";
import { parseSettings } from "../../runtime/config/settings.ts";
import { SetupError } from "../../runtime/config/setup-error.ts";
import { findCampaign } from "../../store/campaigns.ts";
import { revealedSeed } from "./rules/terms.ts";
import { type Proof, Verifier } from "./rules/verify.ts";
import { DrawOut, OddsOut } from "./schemas.ts";
import { drawTable } from "./tables/draws.ts";
import { brokenCommitment, findFault, readProof } from "./verify-draws.ts";

type Draws = readonly Parameters<typeof findFault>[1][];

const notClosed = "The draw has not closed, so its seed is still secret.";
const maxFaultsShown = 100;

const SavedRecord = Type.Object({ odds: OddsOut, draws: Type.Array(DrawOut) });

export const verifyDrawCommand = (kinds: Kinds<Kind>): Command =>
  withSettings(new Command("verify-draw"), databaseSettings)
    .description("recompute a closed draw's rolls from its seed; exit 1 on a mismatch")
    .argument("[campaign-id]", "checks every draw in the database")
    .option("--file <path>", "checks a record saved from the shop instead, with no database")
    .option("--commitment <hash>", "the commitment as you noted it while the draw was open")
    .action(async (id: string | undefined, options) => {
      if ((id === undefined) === (options.file === undefined))
        throw new SetupError("Give either a campaign's id or --file.");
      if (id === undefined) return verify(...(await readRecord(options.file)), options.commitment);
      await withExistingStore(parseSettings(options), async (store) => {
        // Only the orders and the counts can show that a draw was removed, or a win taken away.
        const audit = await auditCampaign({ store, kinds }, id);
        await store.snapshot(async (session) => {
          const campaign = await findCampaign(session, id);
          if (campaign?.kind !== "draw") throw new SetupError(`There is no draw ${id}.`);
          const proof =
            revealedSeed(campaign) === null ? undefined : await readProof(session, campaign);
          if (!proof) throw new SetupError(notClosed);
          await verify(proof, drawTable.all(session, id), options.commitment, audit?.problems);
        });
      });
    });

async function readRecord(file: string): Promise<[Proof, Draws[]]> {
  const record: unknown = await readFile(file, "utf8")
    .then(JSON.parse)
    .catch((error: Error) =>
      Promise.reject(new SetupError(`Cannot read ${file}: ${error.message}`)),
    );
  if (!Value.Check(SavedRecord, record))
    throw new SetupError(`${file} is not a draw's record, which has \`odds\` and \`draws\`.`);
  const { commitment, seed } = record.odds;
  if (commitment === null || seed === null) throw new SetupError(notClosed);
  return [
    { ...record.odds, commitment, seed },
    [record.draws.toSorted((first, second) => first.number - second.number)],
  ];
}

async function verify(
  proof: Proof,
  pages: AsyncIterable<Draws> | Draws[],
  noted: string | undefined,
  audited: readonly string[] = [],
): Promise<void> {
  const commitment = noted?.toLowerCase() ?? proof.commitment;
  const verifier = new Verifier(hashing, { ...proof, commitment });
  console.log(`Commitment: ${commitment}\nSeed: ${proof.seed}`);
  let [checked, gone] = [0, 0];
  const faults = new Set<string>();
  const report = (fault: string | undefined): void => {
    if (fault === undefined || faults.has(fault)) return;
    if (faults.add(fault).size <= maxFaultsShown) console.log(`MISMATCH: ${fault}`);
  };
  if (!verifier.keepsCommitment) report(brokenCommitment);
  for await (const page of pages) {
    checked += page.length;
    gone += page.filter(({ downgrade }) => downgrade === "prize_gone").length;
    for (const draw of page) report(findFault(verifier, draw));
  }
  for (const problem of audited) report(problem);
  if (gone > 0) console.log(`Wins marked as gone, which the seed cannot confirm: ${gone}.`);
  console.log(`Draws checked: ${checked}. Mismatches: ${faults.size}.`);
  if (faults.size > 0) process.exitCode = 1;
}
