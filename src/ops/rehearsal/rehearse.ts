import type { Kinds } from "../../core/kinds.ts";
import { addToStock, noStock } from "../../core/stock.ts";
import { SetupError } from "../../runtime/config/setup-error.ts";
import { rehearsalLifeHours } from "../../store/discard.ts";
import type { Kind } from "../whole-kind.ts";
import { type Progress, sendCrowd } from "./crowd/send-crowd.ts";
import type { Findings, Plan } from "./figures.ts";
import { OperatorApi, type Rehearsal, type Target } from "./operator-api.ts";

export interface Audience {
  say(text: string): void;
  show(progress: Progress): void;
}

interface Options {
  readonly kinds: Kinds<Kind>;
  readonly target: Target;
  readonly campaignId: string;
  readonly plan: Plan;
  readonly signal: AbortSignal;
  readonly audience: Audience;
}

/** Makes the copy, sends the crowd and audits the result. Whatever happens, it throws the copy away. */
export async function rehearse(options: Options): Promise<Findings> {
  const { target, campaignId, signal, audience } = options;
  const operator = new OperatorApi(target);
  await operator.checkAccess(campaignId);
  if (signal.aborted) throw new SetupError("Stopped before anything was made.");
  const rehearsal = await operator.start(campaignId);
  try {
    return await measure(options, operator, rehearsal);
  } finally {
    audience.say("Throwing the copy away.");
    await operator.throwAway(rehearsal.id).catch(({ message }: Error) => {
      audience.say(
        `The copy ${rehearsal.id} is still there. ${message} It stays hidden, and a worker removes it after ${rehearsalLifeHours} hours.`,
      );
    });
  }
}

async function measure(
  { kinds, target, campaignId, plan, signal, audience }: Options,
  operator: OperatorApi,
  { id, title, tag, changes }: Rehearsal,
): Promise<Findings> {
  const copy = await operator.campaign(id);
  const startedAt = new Date();
  audience.say(`Rehearsing ${JSON.stringify(title)} at ${target.url}, on the hidden copy ${id}.`);
  for (const change of changes) audience.say(`  ${change}`);
  const onProgress = (progress: Progress): void => audience.show(progress);
  const { rehearsal } = kinds.of(copy);
  const crowd = await sendCrowd({
    rehearsal,
    target,
    operator,
    copy,
    tag,
    plan,
    signal,
    onProgress,
  });
  const findings: Findings = {
    campaign: { id: campaignId, title, kind: copy.kind },
    url: target.url,
    startedAt,
    plan,
    changes,
    crowd,
    stock: undefined,
    audit: undefined,
  };
  if (crowd.ending === "stopped") return findings;
  audience.say("Auditing.");
  try {
    const audit = await operator.audit(id);
    const stock = (await operator.campaign(id)).items.reduce(addToStock, noStock);
    return { ...findings, audit, stock };
  } catch (error) {
    // The figures of a run that brought the server down are the ones most worth having.
    if (!(error instanceof SetupError)) throw error;
    audience.say(`The audit could not be run. ${error.message}`);
    return findings;
  }
}
