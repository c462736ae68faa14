import type { Body, Item } from "rushgate/client";
import { parseWhole } from "../../../../shared/amounts.ts";
import type { Seat } from "../../../../shared/seat-map/seats.ts";
import { withPriceType } from "../../../orders/lines.ts";
import { seatName } from "../tickets/seat-name.ts";
import { maxTickets, type NamedPlace } from "../tickets/use-holders.ts";

/** A tier at one of its prices. Its own price has the empty type. */
export interface Fare {
  readonly id: string;
  readonly tier: Item;
  readonly priceType: string;
  readonly typeName: string | undefined;
  readonly price: number;
}

export interface Basket {
  seats: { readonly seat: Seat; priceType: string }[];
  /** As typed, by fare. In a seated tier, they are the best seats left. */
  quantities: Record<string, string>;
}

export function faresOf(tier: Item): Fare[] {
  return [{ key: "", name: undefined, price: tier.price }, ...(tier.priceTypes ?? [])].map(
    ({ key, name, price }) => ({
      id: JSON.stringify([tier.key, key]),
      tier,
      priceType: key,
      typeName: name,
      price,
    }),
  );
}

function counted({ quantities }: Basket, fares: readonly Fare[]): [Fare, number][] {
  return fares
    .map((fare): [Fare, number] => [fare, parseWhole(quantities[fare.id] ?? "") ?? 0])
    .filter(([, quantity]) => quantity > 0);
}

export function linesOf(basket: Basket, fares: readonly Fare[]): Body<"holdSale">["lines"] {
  return [
    ...basket.seats.map(({ seat, priceType }) => ({
      seats: [seat.id],
      priceType: priceType || undefined,
    })),
    ...counted(basket, fares).map(([{ tier, priceType }, quantity]) => ({
      item: tier.key,
      quantity,
      priceType: priceType || undefined,
    })),
  ];
}

/** In the order of the lines. One more than an order may have is enough to refuse it. */
export function placesOf(basket: Basket, fares: readonly Fare[]): NamedPlace[] {
  return [
    ...basket.seats.map(({ seat }) => ({ id: `seat ${seat.id}`, label: seatName(seat) })),
    ...counted(basket, fares).flatMap(([{ id, tier, typeName }, quantity]) =>
      Array.from({ length: Math.min(quantity, maxTickets + 1) }, (_, index) => ({
        id: `${index} ${id}`,
        label: `${withPriceType(tier.name, typeName)} ${index + 1}`,
      })),
    ),
  ];
}
