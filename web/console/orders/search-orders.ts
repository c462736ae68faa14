import type { Order, Result } from "rushgate/client";
import { api } from "../api/client.ts";
import type { Page } from "../api/use-pages.ts";

interface Search {
  /** An order number or a person. */
  readonly text: string;
  readonly status?: Order["status"];
  readonly campaignId?: string;
  readonly cursor?: string;
  readonly limit: number;
}

const orderNumber = /^\d{8}[0-9A-Z]{23}$/;

/** A number finds its order whatever the filters say. Anything else is taken for a person. */
export async function searchOrders({ text, ...query }: Search): Promise<Result<Page<Order>>> {
  const no = text.replace(/[\s-]/g, "").toUpperCase();
  if (orderNumber.test(no)) {
    const found = await api.get("/v1/admin/orders/{no}", { path: { no } });
    if (found.ok) return { ok: true, data: { data: [found.data], nextCursor: null } };
    if (found.problem.code !== "not_found") return found;
  }
  return api.get("/v1/admin/orders", { query: { ...query, person: text || undefined } });
}
