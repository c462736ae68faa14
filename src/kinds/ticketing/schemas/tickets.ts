import Type, { type Static } from "typebox";
import type { Order } from "../../../core/order.ts";
import { isSameLine, type Line } from "../../../core/stock.ts";
import {
  checked,
  choice,
  fields,
  InstantIn,
  InstantOut,
  integer,
  isoOrNull,
  named,
  nullable,
  orNull,
  text,
} from "../../../schemas/fields.ts";
import { guarded } from "../../../schemas/guarded.ts";
import { SeatId } from "../../../schemas/lines.ts";
import type { OrderOut } from "../../../schemas/order.ts";
import { paymentTerms } from "../../../schemas/sale-terms.ts";
import type { Condition } from "../../../schemas/unused-settings.ts";
import { TenderOut } from "../box-office/schemas.ts";
import { tenderOf } from "../rules/box-office/sale.ts";
import { normaliseDocument } from "../rules/document-number.ts";
import { maxSeats, seatKinds } from "../rules/layout.ts";
import { ticketsOwnedBy } from "../rules/owners.ts";
import { lineOf, nameOn, type Place, placesOf } from "../rules/places.ts";
import { maxParty } from "../rules/seat-finder.ts";
import { maxSeatNumber, type SeatNumber } from "../rules/seat-number.ts";
import { ticketIdOf } from "../rules/ticket-id.ts";
import type { TicketingTypes } from "../types.ts";

export const SectionName = text(1, 100);
export const Coordinate = Type.Number({ minimum: -1e9, maximum: 1e9 });
export const SeatKindName = choice(seatKinds);

export const ticketingRules = {
  ...paymentTerms,
  venue: Type.Optional(text(0, 200)),
  startsAt: Type.Optional(
    orNull(InstantIn, {
      description:
        "When the performance starts. Sales close then, unless `closesAt` says otherwise.",
    }),
  ),
  namedTickets: Type.Optional(
    Type.Boolean({ description: "Each ticket needs a name and an identity document." }),
  ),
  transfers: Type.Optional(
    Type.Boolean({ description: "Owners may give their tickets to others. False by default." }),
  ),
  transfersUntil: Type.Optional(
    orNull(InstantIn, { description: "When transfers end. By default, at `startsAt`." }),
  ),
  reEntry: Type.Optional(
    Type.Boolean({ description: "A ticket that was scanned out admits again. False by default." }),
  ),
};

export const ticketingConditions: readonly Condition<TicketingTypes>[] = [
  {
    field: "rules.transfersUntil",
    message: "needs rules.transfers",
    isHonoured: ({ rules }) => rules.transfers === true,
  },
];

export const SeatsIn = Type.Array(
  fields({
    id: SeatId,
    section: SectionName,
    row: Type.Union([text(1, 32), integer(0, 1_000_000)]),
    number: Type.Union(
      [
        integer(0, maxSeatNumber),
        checked(text(1, 32), (number) => number.trim() !== "", "must not be blank"),
      ],
      {
        description: "Text for a lettered seat, such as 12A.",
      },
    ),
    kind: Type.Optional(SeatKindName),
    x: Type.Optional(Coordinate),
    y: Type.Optional(Coordinate),
  }),
  { maxItems: maxSeats, description: "For a seated tier, in place of `stock`. Best first." },
);

export const HolderIn = fields({
  name: checked(text(1, 100), (name) => name.trim() !== "", "must not be blank"),
  document: checked(
    text(1, 64),
    (typed) => normaliseDocument(typed) !== undefined,
    "must have 4 to 32 letters A to Z and digits",
  ),
});

export const HoldersIn = Type.Array(HolderIn, {
  minItems: 1,
  maxItems: maxParty,
  description: "For named tickets: one for each ticket, in the order of the lines.",
});

export const SeatNameOut = named("SeatName", {
  id: Type.String(),
  section: Type.String(),
  row: Type.String(),
  number: Type.Unsafe<SeatNumber>({
    type: ["integer", "string"],
    description: "Text only for a lettered seat, such as 12A.",
  }),
  kind: Type.Optional(SeatKindName),
});

const placeFields = {
  item: Type.String(),
  priceType: Type.Optional(Type.String()),
  priceTypeName: Type.Optional(Type.String()),
  seat: nullable(SeatNameOut),
  name: nullable(
    Type.String({ description: "The holder's, or else the name in the buyer's token." }),
  ),
  document: nullable(Type.String({ description: "Masked." })),
};

export const TicketOut = named("Ticket", {
  id: Type.String({ description: "Names it in a refund or a check-in. It is no secret." }),
  code: Type.Optional(
    guarded(
      "tickets:codes",
      Type.String({ description: "Admits whoever shows it. For its owner, and `tickets:codes`." }),
    ),
  ),
  ...placeFields,
  usedAt: nullable(InstantOut),
});

export const ticketingOrderFields = {
  boxOffice: Type.Optional(TenderOut),
  places: Type.Optional(
    Type.Array(
      Type.Object({
        ...placeFields,
        refunded: Type.Boolean(),
        transferred: Type.Optional(
          Type.Boolean({ description: "True if it is now someone else's, who is not named here." }),
        ),
      }),
      { description: "In a performance: each seat or standing place that was ordered." },
    ),
  ),
  tickets: Type.Optional(
    Type.Array(TicketOut, {
      description:
        "In a performance: those that are paid for, and neither refunded nor transferred.",
    }),
  ),
};

function presentPlace(order: Order, place: Place): Static<Type.TObject<typeof placeFields>> {
  return {
    item: place.item,
    priceType: place.priceType,
    priceTypeName: place.priceType && lineOf(order, place)?.priceTypeName,
    seat: place.seat ?? null,
    name: nameOn(order, place),
    document: place.holder?.masked ?? null,
  };
}

export function presentTicket(order: Order, place: Place): Static<typeof TicketOut> {
  return {
    id: ticketIdOf(order, place),
    code: place.code,
    ...presentPlace(order, place),
    usedAt: isoOrNull(place.admission?.at ?? null),
  };
}

export function presentPlaces(
  order: Order,
  { lines }: Static<typeof OrderOut>,
): (Static<Type.TObject<typeof ticketingOrderFields>> & { lines: typeof lines }) | undefined {
  const places = placesOf(order);
  if (places.length === 0) return undefined;
  return {
    boxOffice: tenderOf(order),
    lines: lines.map((line) => ({ ...line, seats: seatsOnLine(order, line) })),
    places: places.map((place) =>
      Object.assign(
        presentPlace(order, place),
        { refunded: place.isRefunded === true },
        place.owner && { transferred: true, name: null, document: null },
      ),
    ),
    tickets: ticketsOwnedBy(order, order.userId).map((place) => presentTicket(order, place)),
  };
}

function seatsOnLine(order: Order, line: Line): string[] | undefined {
  const seats = placesOf(order).flatMap(
    (place) => (isSameLine(place, line) && place.seat?.id) || [],
  );
  return seats.length > 0 ? seats : undefined;
}
