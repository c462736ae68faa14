import type { Agent } from "undici";
import { lanes } from "../../core/job.ts";
import type { Engine } from "../../engine/engine.ts";
import { done, type Lane } from "../../engine/outbox/lane.ts";
import { isSuccess, refusalOf } from "../../engine/outcome.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { findCampaign } from "../../store/campaigns.ts";
import { sellingCommands } from "../rules/commands.ts";
import { beaconChain } from "../rules/lists/ballot-proof.ts";

const timeoutMs = 5000;
const retryMs = 3000;
/** Nobody waits for a closed campaign's draw, but its entrants are still to be told. */
const closedRetryMs = 600_000;

let dispatcher: Agent | undefined;

/** Rejects with a sentence for the operator. It names only the host, since a URL can hold a secret. */
async function fetchSignature(relay: string, round: number): Promise<string> {
  // Most shops never ask a relay, so their threads need not load the client.
  const undici = await import("undici");
  dispatcher ??= new undici.Agent({ maxResponseSize: 16_384 });
  const fault = (what: string): Error => new Error(`${new URL(relay).host} ${what}.`);
  const unreachable = (error: Error & { code?: unknown }): never => {
    throw fault(`could not be read: ${typeof error.code === "string" ? error.code : error.name}`);
  };
  const { statusCode, body } = await undici
    .request(`${relay}/${beaconChain.hash}/public/${round}`, {
      dispatcher,
      signal: AbortSignal.timeout(timeoutMs),
    })
    .catch(unreachable);
  if (statusCode !== 200) {
    await body.dump();
    throw fault(`answered ${statusCode}`);
  }
  const answer = (await body.json().catch(unreachable)) as { signature?: unknown } | null;
  const signature = `${answer?.signature}`;
  // The curve takes a while to load, and most shops never need it.
  const { isBeaconSignature } = await import("./signature.ts");
  if (isBeaconSignature(round, signature)) return signature;
  throw fault(`gave a signature that is not drand's for round ${round}`);
}

/** Asks all the relays at once for a sealed ballot's round, until one gives its true signature. */
export function beaconLane(engine: Engine, settings: Settings): Lane<{ readonly round: number }> {
  const relays = settings.beaconUrls.filter((url) => url !== "none");
  return {
    name: lanes.beacon,
    concurrency: 4,
    endsInCommit: true,
    async run({ subject: id, payload: { round } }) {
      const campaign = await engine.store.read((session) => findCampaign(session, id));
      if (!campaign) return done;
      const signature = await Promise.any(
        relays.map((relay) => fetchSignature(relay, round)),
      ).catch((error: AggregateError) => error);
      if (typeof signature !== "string") {
        const faults = signature.errors.map(({ message }: Error) => message);
        return {
          status: "pending",
          afterMs: campaign.status === "closed" ? closedRetryMs : retryMs,
          note: faults.join(" ") || "RUSHGATE_BEACON_URLS names no relay.",
        };
      }
      const outcome = await engine.settle(id, sellingCommands.recordBeacon, { signature });
      // It is refused if an earlier attempt has recorded it.
      if (isSuccess(outcome) || refusalOf(outcome)?.code === "wrong_state") return done;
      throw new Error("The beacon could not be recorded yet.");
    },
  };
}
