import type { Draw, Order, Problem, Wait } from "rushgate/client";
import { onScopeDispose, type Ref, ref, shallowRef } from "vue";
import { client } from "../../app/client.ts";
import { useLeaving } from "../../app/leaving.ts";
import { usePolling } from "../../app/polling.ts";
import { userId } from "../../app/session.ts";
import { forget, recall, remember } from "../../app/tab-memory.ts";
import { withholdNotices } from "../../notices/order-notices.ts";
import { noteCommitment, notedCommitment } from "../../proofs/noted-commitment.ts";
import { useRunningLight } from "./running-light.ts";

interface Drawing {
  readonly lit: Readonly<Ref<number | undefined>>;
  /** Set from the tap until the light has landed: `turning`, or the reason for the latest wait. */
  readonly progress: Readonly<Ref<"turning" | Wait["reason"] | undefined>>;
  /** Set only once the light has landed. */
  readonly result: Readonly<Ref<Draw | undefined>>;
  readonly refusal: Readonly<Ref<Problem | undefined>>;
  readonly isUnanswered: Readonly<Ref<boolean>>;
  /** Null is no limit. */
  readonly chancesLeft: Readonly<Ref<number | null | undefined>>;
  draw(): Promise<void>;
}

// Chances come back at midnight, and can be granted at any time.
const chancesPauseMs = 30_000;

export function useDrawing(id: string, squareOf: (draw: Draw) => number): Drawing {
  // The answer comes seconds before the light lands, and a reload in between must not lose it.
  const drawnKey = `drawn:${id}:${userId.value}`;
  const result = shallowRef(recall<Draw>(drawnKey));
  const { lit, runTo } = useRunningLight(result.value && squareOf(result.value));
  const progress = ref<Drawing["progress"]["value"]>();
  const refusal = shallowRef<Problem>();
  const isUnanswered = ref(client.hasUnansweredDraw(id));
  const chancesLeft = ref<number | null>();
  const awaitedKey = `awaited:${id}`;
  const signal = useLeaving();
  let drawCount = 0;
  let isShown = true;
  onScopeDispose(() => {
    isShown = false;
    if (result.value) forget(drawnKey);
  });

  async function readChances(): Promise<void> {
    const before = drawCount;
    const read = await client.get("/v1/campaigns/{id}/chances", { path: { id } });
    if (!read.ok || before !== drawCount) return;
    chancesLeft.value = read.data.chancesLeft;
    if (refusal.value?.code === "no_chances" && chancesLeft.value !== 0) refusal.value = undefined;
  }

  async function keepCommitment(): Promise<void> {
    if (notedCommitment(id)) return;
    const odds = await client.get("/v1/campaigns/{id}/odds", { path: { id } });
    if (odds.ok && odds.data.commitment !== null && odds.data.seed === null)
      noteCommitment(id, { commitment: odds.data.commitment, at: client.clock.now() });
  }

  async function readPrize(no: string | null): Promise<Order | undefined> {
    const read = no === null ? undefined : await client.get("/v1/orders/{no}", { path: { no } });
    return read?.ok ? read.data : undefined;
  }

  function onWait({ reason }: Wait): void {
    progress.value = reason;
  }

  async function draw(): Promise<void> {
    if (progress.value) return;
    const isResumed = client.hasUnansweredDraw(id);
    progress.value = "turning";
    result.value = undefined;
    forget(drawnKey);
    refusal.value = undefined;
    const release = withholdNotices(id);
    // The commitment is noted first, so that it cannot be fitted to the result.
    const answering = keepCommitment().then(() => {
      remember(awaitedKey, true);
      return client.draw(id, { onWait, signal });
    });
    const landing = runTo(answering.then((sent) => (sent.ok ? squareOf(sent.data) : undefined)));
    const answer = await answering;
    if (answer.ok) remember(drawnKey, answer.data);
    forget(awaitedKey);
    progress.value = "turning";
    drawCount++;
    const prize = answer.ok ? readPrize(answer.data.orderNo) : undefined;
    await landing;

    if (answer.ok) {
      result.value = answer.data;
      chancesLeft.value = answer.data.chancesLeft;
    } else refusal.value = answer.problem;
    isUnanswered.value = client.hasUnansweredDraw(id);
    progress.value = undefined;
    // A repeated answer gives the chances as they were at the time.
    if (isResumed || refusal.value?.code === "no_chances") void readChances();
    // Someone who left before the light landed is told by a notice.
    release(isShown ? await prize : undefined);
  }

  if (userId.value !== null) {
    usePolling(readChances, chancesPauseMs);
    // Resumes a draw that a reload interrupted. After a failure, or in another tab, it waits for a tap.
    if (isUnanswered.value && recall<boolean>(awaitedKey)) void draw();
  }
  return { lit, progress, result, refusal, isUnanswered, chancesLeft, draw };
}
