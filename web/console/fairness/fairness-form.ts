import type { RoomTerms, Subject } from "../../../src/core/fairness.ts";
import { defaultRoomTerms } from "../../../src/core/fairness.ts";
import type { FullCampaign } from "../campaigns/campaign.ts";
import { toWallTime } from "../forms/wall-time.ts";
import { type ChallengedAction, challengedIn, type LimitedAction, limitedIn } from "./actions.ts";

/** A campaign's fair access terms as they are typed. What is switched off keeps its fields. */
export interface FairnessForm {
  hasRoom: boolean;
  room: Record<keyof RoomTerms, string>;
  challengeWhen: "off" | "on_signals" | "always";
  challenged: ChallengedAction[];
  rateRules: { action: LimitedAction; subject: Subject; count: string; seconds: string }[];
  caps: Record<"perDevice" | "perAddress", string>;
  hasEligibility: boolean;
  eligibility: Record<"tags" | "minLevel" | "until", string>;
  /** That of `until`. It is kept here, because someone else may change the campaign's meanwhile. */
  timeZone: string;
}

export function fairnessFormOf(campaign: FullCampaign): FairnessForm {
  const { kind, timeZone, waitingRoom, challenge, rateRules, caps, eligibility } = campaign;
  const room = { admitPerSecond: 50, ...defaultRoomTerms, ...waitingRoom };
  return {
    hasRoom: waitingRoom !== null,
    room: {
      admitPerSecond: String(room.admitPerSecond),
      passSeconds: String(room.passSeconds),
      passesPerUnit: String(room.passesPerUnit),
      headStartSeconds: String(room.headStartSeconds),
    },
    challengeWhen: challenge?.when ?? "off",
    challenged: challengedIn(kind).filter((action) => challenge?.actions?.includes(action) ?? true),
    rateRules: rateRules
      .filter(({ action }) => limitedIn(kind).includes(action))
      .map(({ action, subject, count, seconds }) => ({
        action,
        subject,
        count: String(count),
        seconds: String(seconds),
      })),
    caps: { perDevice: String(caps?.perDevice ?? ""), perAddress: String(caps?.perAddress ?? "") },
    hasEligibility: eligibility !== null,
    eligibility: {
      tags: eligibility?.tags?.join(", ") ?? "",
      minLevel: String(eligibility?.minLevel ?? ""),
      until: eligibility?.until ? toWallTime(eligibility.until, timeZone) : "",
    },
    timeZone,
  };
}
