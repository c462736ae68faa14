import type { Result } from "rushgate/client";
import { api } from "../../api/client.ts";
import type { Product } from "./product-form.ts";

/** The API replaces the whole list, so it is read afresh, to keep what others have done to it. */
export async function saveProducts(
  id: string,
  change: (stored: Product[]) => Product[],
): Promise<Result<object>> {
  const path = { id };
  const stored = await api.get("/v1/admin/campaigns/{id}", { path });
  if (!stored.ok) return stored;
  return api.patch("/v1/admin/campaigns/{id}", {
    path,
    body: { products: change(stored.data.products) },
  });
}
