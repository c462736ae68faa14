import type { Answer, Campaign, Problem } from "rushgate/client";
import { type Ref, shallowRef, watch } from "vue";
import { client } from "../app/client.ts";
import { usePolling } from "../app/polling.ts";
import { noteCommitment } from "../proofs/noted-commitment.ts";
import { isBallotOpen, isBeforeDraw } from "./stages.ts";

export type Ballot = Answer<"getBallot">;

interface LiveBallot {
  readonly ballot: Readonly<Ref<Ballot | undefined>>;
  readonly problem: Readonly<Ref<Problem | undefined>>;
  read(): Promise<void>;
}

const pauseMs = 5000;

/** A ballot's state and proof. They change only from the close to the draw, and are polled only then. */
export function useLiveBallot(campaign: () => Campaign): LiveBallot {
  const { id } = campaign();
  const ballot = shallowRef<Ballot>();
  const problem = shallowRef<Problem>();

  async function read(): Promise<void> {
    const result = await client.get("/v1/campaigns/{id}/ballot", { path: { id } });
    problem.value = result.ok ? undefined : result.problem;
    if (!result.ok || ballot.value?.state === "drawn") return;
    ballot.value = result.data;
    const { commitment, state } = result.data;
    if (state === "open") noteCommitment(id, { commitment, at: client.clock.now() });
  }

  usePolling(async () => {
    const state = ballot.value?.state;
    if (!state || (state !== "drawn" && !isBallotOpen(campaign()))) await read();
  }, pauseMs);
  watch(() => isBeforeDraw(campaign()), read);

  return { ballot, problem, read };
}
