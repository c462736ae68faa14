import type { Subject } from "../core/fairness.ts";

export interface FairnessTables {
  rooms: { campaign_id: string; first_used_at: number };
  blocklist: { only_row: 1; version: number; history: string | null };
  blocks: {
    id: string;
    version: number;
    subject: Subject;
    value: string;
    mode: "open" | "silent";
    reason: string;
    ends_at: number | null;
    /** When the row may be deleted. */
    expires_at: number | null;
    created_at: number;
  };
}
