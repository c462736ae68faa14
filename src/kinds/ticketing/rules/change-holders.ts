import type { Change } from "../../../core/change.ts";
import type { Order } from "../../../core/order.ts";
import type { Refusal } from "../../../core/refusal.ts";
import type { TicketingState } from "../types.ts";
import { documentReservation, type Holder, type Place, refuseUsedDocument } from "./places.ts";

export function needDocuments(state: TicketingState, holders: readonly Holder[] = []): void {
  for (const holder of holders) state.reservations.want(documentReservation(holder));
}

/** Frees the documents on these places and reserves the new ones, which may be among them. */
export function changeHolders(
  state: TicketingState,
  { no: orderNo }: Order,
  places: readonly Place[],
  holders: readonly Holder[],
): Change[] | Refusal {
  const freed = places.flatMap(({ holder }) => (holder ? documentReservation(holder) : []));
  return (
    refuseUsedDocument(state, holders, freed) ?? [
      ...freed.map((name): Change => ({ type: "release", name })),
      ...holders
        .map(documentReservation)
        .map((name): Change => ({ type: "reserve", name, orderNo })),
    ]
  );
}
