import type { Campaign } from "../../core/campaign.ts";
import { listItems } from "../../store/items.ts";
import type { Session } from "../../store/session.ts";
import type { Draw } from "./rules/make-draw.ts";
import type { DrawResult } from "./rules/proof.ts";
import { frozenTermsOf, publicationOf } from "./rules/terms.ts";
import { drawFaults, type Proof, type Verifier } from "./rules/verify.ts";

export const brokenCommitment = "the seed and the odds are not the ones that were committed to";

/** With the seed, revealed or not. A draft has none. */
export async function readProof(session: Session, campaign: Campaign): Promise<Proof | undefined> {
  const publication = publicationOf(campaign);
  return (
    publication && {
      ...frozenTermsOf(campaign, await listItems(session, campaign.id)),
      ...publication,
    }
  );
}

/** What is wrong with a draw, in words that give away nothing of the seed. */
export function findFault(
  verifier: Verifier,
  draw: DrawResult & Pick<Draw, "userId">,
): string | undefined {
  const fault = verifier.check(draw.userId, draw);
  return fault && `draw ${draw.number} of ${JSON.stringify(draw.userId)}: ${drawFaults[fault]}`;
}
