import type { Order } from "../domain/order.ts";
import { isOrderNumber } from "../domain/order-number.ts";
import { normaliseDocument } from "../domain/ticketing/document-number.ts";
import { documentReservation, type Place, placesOf } from "../domain/ticketing/places.ts";
import { foldName, readTicketCode } from "../domain/ticketing/ticket-code.ts";
import { findUserIds } from "../identity/shoppers.ts";
import type { Services } from "../services.ts";
import { findOrders, listCampaignOrders } from "../store/orders.ts";
import { findReservations } from "../store/reservations.ts";
import { findTicket, searchTickets } from "../store/tickets.ts";
import { digestDocument } from "./documents.ts";

export const searchLimit = 30;
/** One more shows that there are more. */
const limit = searchLimit + 1;

/** A few such searches would list everybody. A Chinese or Korean character is a whole surname. */
export function isOneLetter(text: string): boolean {
  return /^(?![\p{sc=Han}\p{sc=Hangul}])[\p{L}\p{N}]$/u.test(foldName(text));
}

interface Matches {
  readonly tickets: { order: Order; place: Place }[];
  /** Whether the text is a part of a name, and so is no code or document. */
  readonly isName: boolean;
}

/** By a part of a name, or by the whole of a code, a document, an order number, a contact or a user id. */
export async function findTickets(
  { engine, settings, vault }: Services,
  campaignId: string,
  typed: string,
): Promise<Matches> {
  const text = typed.trim();
  const number = normaliseDocument(text);
  const digest = number && digestDocument(await vault.open(), campaignId, number);
  return engine.store.read(async (session) => {
    const named = isOneLetter(text) ? [] : await searchTickets(session, campaignId, text, limit);
    const documents = digest
      ? await findReservations(session, campaignId, [documentReservation({ digest })])
      : [];
    const code = readTicketCode(text);
    const coded = code && (await findTicket(session, code));
    const numbers = [...named, ...documents, ...(coded ? [coded] : [])].flatMap(
      ({ orderNo }) => orderNo ?? [],
    );
    const codes = new Set([code, ...named.map((ticket) => ticket.code)]);

    const whole = number && isOrderNumber(number) ? await findOrders(session, [number]) : [];
    for (const userId of await findUserIds(session, text, settings.phoneRegions)) {
      whole.push(...(await listCampaignOrders(session, campaignId, { userId, after: 0, limit })));
    }
    const orders = new Map(
      [...(numbers.length > 0 ? await findOrders(session, numbers) : []), ...whole].map((order) => [
        order.no,
        order,
      ]),
    );
    const tickets = [...orders.values()]
      .filter((order) => order.campaignId === campaignId)
      .flatMap((order) =>
        placesOf(order)
          .filter(
            (place) =>
              place.code &&
              (whole.includes(order) ||
                codes.has(place.code) ||
                (digest && place.holder?.digest === digest)),
          )
          .map((place) => ({ order, place })),
      );
    return { tickets, isName: named.length > 0 };
  });
}
