import { Command } from "commander";
import { hashing } from "../../core/node-hashing.ts";
import { SetupError } from "../../runtime/config/setup-error.ts";
import { isBeaconSignature } from "../beacon/signature.ts";
import { commitmentTo, timeOfRound } from "../rules/lists/ballot-proof.ts";
import { BallotChecker } from "./ballot-checker.ts";
import { type BallotSource, readRecord, readServer } from "./sources.ts";

const maxFaultsShown = 100;

interface Options {
  readonly file?: string;
  readonly entry?: string;
  readonly commitment?: string;
  readonly digest?: string;
}

export const verifyBallotCommand = new Command("verify-ballot")
  .description("recompute a drawn ballot's ranks from its seed; exit 1 on a mismatch")
  .argument("[url]", "the campaign's page, such as https://shop.example.com/campaigns/<id>")
  .option("--file <path>", "checks a record saved from the shop instead")
  .option("--entry <id>", "also prints this entry's rank")
  .option("--commitment <hash>", "the commitment as you noted it while entries were open")
  .option("--digest <hash>", "the digest as you noted it before the draw")
  .action(async (url: string | undefined, options: Options) => {
    const { file } = options;
    if (url !== undefined && file === undefined) return verify(await readServer(url), options);
    if (url === undefined && file !== undefined) return verify(await readRecord(file), options);
    throw new SetupError("Give either a campaign's address or --file.");
  });

/** What is checked comes from a stranger, and must not write to the terminal as it likes. */
function say(line: string): void {
  console.log(line.replace(/\p{Cc}/gu, "?"));
}

async function verify({ ballot, isLive, entries }: BallotSource, noted: Options): Promise<void> {
  const { seed, beacon, sealedAt } = ballot;
  if (seed === null || ballot.digest === null)
    throw new SetupError("The ballot has not been drawn, so its seed is still secret.");
  const commitment = noted.commitment?.toLowerCase() ?? ballot.commitment;
  const digest = noted.digest?.toLowerCase() ?? ballot.digest;
  const key = { seed, digest, signature: beacon?.signature ?? null };
  let faults = 0;
  const report = (fault: string): void => {
    if (++faults <= maxFaultsShown) say(`MISMATCH: ${fault}`);
  };

  for (const line of [`Commitment: ${commitment}`, `Digest: ${digest}`, `Seed: ${seed}`]) say(line);
  if (commitmentTo(hashing, seed, beacon?.round ?? null) !== commitment)
    report("the seed and the beacon's round are not those that were committed to");
  if (beacon && !isBeaconSignature(beacon.round, beacon.signature ?? ""))
    report(`the beacon's signature is not drand's for round ${beacon.round}`);
  else if (beacon) {
    const signedAt = timeOfRound(beacon.round);
    say(`Beacon: round ${beacon.round}, signed at ${new Date(signedAt).toISOString()}`);
    if (!(Date.parse(sealedAt ?? "") < signedAt))
      say("The entries were sealed after that, so the beacon does not prove that they were fixed.");
  }

  const checker = new BallotChecker(hashing, key, commitment);
  let wanted: string | undefined;
  for await (const entry of entries()) {
    const rank = checker.add(entry);
    if (rank !== entry.rank) report(`entry ${entry.id} has the rank ${entry.rank}, not ${rank}`);
    if (entry.id === noted.entry)
      wanted = `Entry ${entry.id} has the rank ${rank}: ${entry.status}.`;
  }
  if (checker.digest !== digest || checker.count !== ballot.entries)
    report("the entries are not those that were sealed");

  let passedOver = [...checker.passedOver()];
  // Someone may have had an offer after their page was read. Only those who still wait were passed over.
  if (passedOver.length > 0 && isLive) {
    const again = new BallotChecker(hashing, key, commitment);
    for await (const entry of entries()) again.add(entry);
    passedOver = [...again.passedOver(checker)];
  }
  for (const fault of passedOver) report(fault);

  if (wanted) say(wanted);
  else if (noted.entry !== undefined) report(`entry ${noted.entry} is not among those sealed`);
  say(`Entries checked: ${checker.count}. Mismatches: ${faults}.`);
  if (faults > 0) process.exitCode = 1;
}
