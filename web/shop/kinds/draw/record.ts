import type { Answer, Draw, Result } from "rushgate/client";
import { type DrawFault, Verifier } from "../../../../src/kinds/draw/rules/verify.ts";
import { client } from "../../app/client.ts";
import { hashing } from "../../proofs/hashing.ts";

export type Odds = Answer<"getOdds">;

/** What `rushgate verify-draw --file` reads. The draws are oldest first. */
export interface DrawRecord {
  readonly odds: Odds;
  readonly draws: readonly Draw[];
}

export interface Verdict {
  readonly keepsCommitment: boolean;
  readonly faults: readonly { readonly number: number; readonly fault: DrawFault }[];
}

export async function readRecord(id: string, odds: Odds): Promise<Result<DrawRecord>> {
  const draws: Draw[] = [];
  let cursor: string | undefined;
  do {
    const query = { cursor, limit: 1000 };
    const page = await client.get("/v1/campaigns/{id}/draws", { path: { id }, query });
    if (!page.ok) return page;
    draws.push(...page.data.data);
    cursor = page.data.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return { ok: true, data: { odds, draws: draws.reverse() } };
}

/** The user is the one who is signed in, whoever the draws say that they belong to. */
export function checkRecord({ odds, draws }: DrawRecord, userId: string): Verdict {
  const proof = { ...odds, commitment: odds.commitment ?? "", seed: odds.seed ?? "" };
  const verifier = new Verifier(hashing, proof);
  const faults = draws.flatMap((draw) => {
    const fault = verifier.check(userId, draw);
    return fault ? [{ number: draw.number, fault }] : [];
  });
  return { keepsCommitment: verifier.keepsCommitment, faults };
}
