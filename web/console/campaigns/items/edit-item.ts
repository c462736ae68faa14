import type { Item, Result } from "rushgate/client";
import { api } from "../../api/client.ts";
import { sendChanges } from "../../forms/changes.ts";
import { unlessCrossed } from "../../forms/crossed-edits.ts";
import type { NewItem } from "./item-form.ts";

type ItemChanges = Partial<NewItem> & { biddingEndsAt?: string };

/** Sends an edit of an item or task. `changesIn` says how it now differs from the form as that opened. */
export function editItem(
  path: { id: string; key: string },
  changesIn: (stored: Item) => object,
): (changes: ItemChanges) => Promise<Result<object>> {
  return sendChanges(
    unlessCrossed({
      read: () => api.get("/v1/admin/campaigns/{id}/items/{key}", { path }),
      changesIn,
      send: (changes, { total }) =>
        api.patch("/v1/admin/campaigns/{id}/items/{key}", {
          path,
          // Refunds and restocks can come at any moment, so the server checks the total once more.
          body: { ...changes, ...(changes.stock !== undefined && { expectedStock: total }) },
        }),
    }),
  );
}
