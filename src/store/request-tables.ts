import type { BargainStatus } from "../kinds/bargain/rules/bargain.ts";
import type { Downgrade } from "../kinds/draw/rules/proof.ts";

type Json = string;

/** The columns of every row that one request made. */
export interface RequestColumns {
  campaign_id: string;
  position: number;
  user_id: string;
  request_key: string;
  request_digest: string;
  created_at: number;
}

export interface RequestTables {
  bids: RequestColumns & { id: string; item_key: string; amount: number; origin: Json };
  bargains: RequestColumns & {
    id: string;
    item_key: string;
    masked_name: string | null;
    address: Json | null;
    curve: Json | null;
    start_price: number;
    floor_price: number;
    price: number;
    cuts: number;
    cuts_made: number;
    status: BargainStatus;
    expires_at: number;
    order_no: string | null;
  };
  helps: RequestColumns & {
    bargain_id: string;
    number: number;
    void_number: number | null;
    cut: number;
    masked_name: string | null;
  };
  draws: RequestColumns & {
    number: number;
    roll: number;
    rolled: string | null;
    prize: string | null;
    downgrade: Downgrade | null;
    was_granted: number;
    order_no: string | null;
    chances_left: number | null;
  };
  grants: RequestColumns & {
    reference: string;
    chances: number;
    applied: number;
    reason: string | null;
  };
}
