type Json = string;

export interface ShowRow {
  id: string;
  title: string;
  description: string;
  poster: string | null;
  created_at: number;
}

export interface TicketingTables {
  shows: ShowRow;
  /** These two are named by a hash of their content, and never change. */
  layouts: { id: string; plan: Json; chunk_ids: Json };
  layout_chunks: { id: string; seats: Json };
  reservations: { campaign_id: string; name: string; order_no: string | null };
  tickets: {
    code: string;
    campaign_id: string;
    order_no: string;
    folded_name: string;
    document_digest: string | null;
  };
}
