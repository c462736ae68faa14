type Json = string;

export interface BidRow {
  id: string;
  campaign_id: string;
  position: number;
  item_key: string;
  user_id: string;
  request_key: string;
  request_digest: string;
  amount: number;
  origin: Json;
  created_at: number;
}

export interface TaskTables {
  hall: { campaign_id: string; tag: string; position: number; item_key: string };
  standings: { campaign_id: string; name: string; value: Json };
  bids: BidRow;
}
