import type { Answer, Campaign, Problem } from "rushgate/client";
import { onScopeDispose, type Ref, shallowRef, watch } from "vue";
import { client } from "../../app/client.ts";
import { now } from "../../app/clock.ts";
import { usePolling } from "../../app/polling.ts";
import type { Tone } from "../../ui/tone.ts";

export type SeenBargain = Answer<"getBargain">;

type ListedBargain = Answer<"listMyBargains">["data"][number];
/** `atLimit` is open, but cannot be won for now. */
export type ShownStatus = ListedBargain["status"] | "atLimit";

interface LiveBargain {
  readonly bargain: Readonly<Ref<SeenBargain | undefined>>;
  readonly offer: Readonly<Ref<Campaign | undefined>>;
  readonly problem: Readonly<Ref<Problem | undefined>>;
  refresh(): Promise<void>;
}

export const statusTones: Record<ShownStatus, Tone> = {
  open: "bad",
  atLimit: "wait",
  won: "good",
  bought: "good",
  expired: "plain",
};

/** A bargain can expire between two answers from the server. */
export function statusNow({ status, expiresAt, isOwnerAtLimit }: ListedBargain): ShownStatus {
  if (status !== "open") return status;
  if (now.value >= Date.parse(expiresAt)) return "expired";
  return isOwnerAtLimit ? "atLimit" : "open";
}

export function useLiveBargain(id: string): LiveBargain {
  const bargain = shallowRef<SeenBargain>();
  const offer = shallowRef<Campaign>();
  const problem = shallowRef<Problem>();
  let latestRead = 0;
  let closesAtWhenRead: string | null | undefined;
  let stopWatching: (() => void) | undefined;

  async function refresh(): Promise<void> {
    const read = ++latestRead;
    closesAtWhenRead = offer.value?.closesAt;
    const result = await client.get("/v1/bargains/{id}", { path: { id } });
    // A poll that was sent before a help must not overwrite the newer price.
    if (read !== latestRead) return;
    if (result.ok) bargain.value = result.data;
    else problem.value = result.problem;
  }

  // One that was bought early opens again if it is not paid for, and so does one that
  // ended at a closing time which has been moved since.
  const isFinal = (): boolean =>
    problem.value?.code === "not_found" ||
    bargain.value?.status === "won" ||
    (bargain.value?.status === "expired" && closesAtWhenRead === offer.value?.closesAt);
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
