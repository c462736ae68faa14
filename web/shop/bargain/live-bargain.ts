import type { Answer, Bargain, Campaign, Problem } from "rushgate/client";
import { onScopeDispose, type Ref, shallowRef, watch } from "vue";
import { client } from "../app/client.ts";
import { now } from "../app/clock.ts";
import { usePolling } from "../app/polling.ts";
import type { Tone } from "../ui/tone.ts";

export type SeenBargain = Answer<"getBargain">;

interface LiveBargain {
  readonly bargain: Readonly<Ref<SeenBargain | undefined>>;
  readonly offer: Readonly<Ref<Campaign | undefined>>;
  readonly problem: Readonly<Ref<Problem | undefined>>;
  refresh(): Promise<void>;
}

export const statusTones: Record<Bargain["status"], Tone> = {
  open: "bad",
  won: "good",
  bought: "good",
  expired: "plain",
};

/** Time runs out between two answers. */
export function statusNow({ status, expiresAt }: Bargain): Bargain["status"] {
  return status === "open" && now.value >= Date.parse(expiresAt) ? "expired" : status;
}

export function useLiveBargain(id: string): LiveBargain {
  const bargain = shallowRef<SeenBargain>();
  const offer = shallowRef<Campaign>();
  const problem = shallowRef<Problem>();
  let latestRead = 0;
  let stopWatching: (() => void) | undefined;

  async function refresh(): Promise<void> {
    const read = ++latestRead;
    const result = await client.get("/v1/bargains/{id}", { path: { id } });
    // A poll that set out before a help must not take its cut back.
    if (read !== latestRead) return;
    if (result.ok) bargain.value = result.data;
    else problem.value = result.problem;
  }

  // One that was bought early opens again if it is not paid for.
  const isFinal = (): boolean =>
    problem.value?.code === "not_found" || ["won", "expired"].includes(bargain.value?.status ?? "");
  usePolling(async () => isFinal() || refresh(), 3000);

  watch(
    () => bargain.value?.campaignId,
    (offerId = "") => {
      stopWatching = client.live.watchCampaign(offerId, (result) => {
        if (result.ok) offer.value = result.data;
        else problem.value = result.problem;
      });
    },
    { once: true },
  );
  onScopeDispose(() => stopWatching?.());
  return { bargain, offer, problem, refresh };
}
