import type { Order } from "rushgate/client";
import { t } from "../../../messages/translate.ts";

export function tenderOf({ boxOffice }: Order): string | undefined {
  const parts = boxOffice?.method && [t(`tender.${boxOffice.method}`), boxOffice.reference];
  return parts?.filter(Boolean).join(" · ");
}

export function stateOf(order: Order): string {
  return [t(`orderStatus.${order.status}`), tenderOf(order)].filter(Boolean).join(" · ");
}
