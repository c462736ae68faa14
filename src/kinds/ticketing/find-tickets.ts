import { findUserIds } from "../../access/identity/shoppers.ts";
import type { Order } from "../../core/order.ts";
import { isOrderNumber } from "../../core/order-number.ts";
import type { Services } from "../../http/services.ts";
import { lengthInLetters, nameWords, type Spellings } from "../../store/name-words.ts";
import { findOrders, listCampaignOrders } from "../../store/orders.ts";
import type { Session } from "../../store/session.ts";
import { digestDocument } from "./documents.ts";
import { normaliseDocument } from "./rules/document-number.ts";
import { ownerOf } from "./rules/owners.ts";
import { type Place, placesOf } from "./rules/places.ts";
import { readTicketCode } from "./rules/ticket-code.ts";
import { receiptTable } from "./tables/receipts.ts";
import {
  findTicket,
  findTicketsByDocument,
  type NameMatch,
  searchTickets,
} from "./tables/tickets.ts";

const searchLimit = 30;
/** One extra row tells whether there are more results. */
const limit = searchLimit + 1;
/** A search of up to two letters may pick out a person, but must not list a crowd. */
const shortSearch = { letters: 2, names: 3 };

/** A few one-letter searches would list everybody. A Chinese or Korean character is exempt: it is a surname. */
export function isOneLetter(text: string): boolean {
  const letters = text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
  return /^[^\p{sc=Han}\p{sc=Hangul}]$/u.test(letters);
}

interface Matches {
  readonly tickets: { order: Order; place: Place }[];
  readonly mayHaveMore: boolean;
  /** Whether the text is a part of a name, and so is no code or document. */
  readonly isName: boolean;
}

/** By words of a name, or by the whole of a code, a document, an order number, a contact or a user id. */
export async function findTickets(
  { engine, settings, vault }: Services,
  campaignId: string,
  typed: string,
): Promise<Matches> {
  const text = typed.trim();
  const number = normaliseDocument(text);
  const digest = number && digestDocument(await vault.open(), campaignId, number);
  const code = readTicketCode(text);
  return engine.store.read(async (session) => {
    const { shown, matchCount } = await findByName(session, campaignId, text);
    const coded = code && (await findTicket(session, code));
    const entries = [
      ...(coded ? [coded] : []),
      ...(digest ? await findTicketsByDocument(session, digest) : []),
      ...shown,
    ];
    const numbers = entries.map(({ orderNo }) => orderNo);
    const orders = await findOrders(session, numbers);

    const whole = number && isOrderNumber(number) ? await findOrders(session, [number]) : [];
    const userIds = await findUserIds(session, text, settings.phoneRegions);
    const theirs: Order[] = [];
    for (const userId of userIds) theirs.push(...(await ordersOf(session, campaignId, userId)));
    const owned = [...ticketsByCode(theirs, campaignId)].flatMap(([each, { order, place }]) =>
      userIds.includes(ownerOf(order, place).userId) ? each : [],
    );

    const byCode = ticketsByCode([...whole, ...theirs, ...orders], campaignId);
    const codes = [
      ...ticketsByCode(whole, campaignId).keys(),
      ...owned,
      ...entries.map((each) => each.code),
    ];
    return {
      tickets: [...new Set(codes)].flatMap((each) => byCode.get(each) ?? []),
      mayHaveMore: matchCount > shown.length || theirs.length >= limit,
      isName: matchCount > 0,
    };
  });
}

/** Those that someone paid for, and those that they were given tickets from. */
async function ordersOf(session: Session, campaignId: string, userId: string): Promise<Order[]> {
  const receipts = await receiptTable.list(session, campaignId, { userId, limit });
  const numbers = receipts.map(({ orderNo }) => orderNo);
  return [
    ...(await listCampaignOrders(session, campaignId, { userId, after: 0, limit })),
    ...(await findOrders(session, numbers)),
  ];
}

async function findByName(
  session: Session,
  campaignId: string,
  text: string,
): Promise<{ shown: NameMatch[]; matchCount: number }> {
  const words = isOneLetter(text) ? [] : nameWords(text);
  const matches = words.length > 0 ? await searchTickets(session, campaignId, words, limit) : [];
  const isCrowd =
    matches.length === limit || new Set(matches.map(({ name }) => name)).size > shortSearch.names;
  const shown = isCrowd && isShort(words) ? matches.filter(({ isExact }) => isExact) : matches;
  return { shown: shown.slice(0, searchLimit), matchCount: matches.length };
}

/** A word that another contains narrows nothing, so it does not count: "a an an" is two letters. */
function isShort(words: readonly Spellings[]): boolean {
  const distinct = [...new Set(words.map(([plain]) => plain))];
  const telling = distinct.filter(
    (word) => !distinct.some((other) => other !== word && other.includes(word)),
  );
  return lengthInLetters(telling.join("")) <= shortSearch.letters;
}

function ticketsByCode(
  orders: readonly Order[],
  campaignId: string,
): Map<string, Matches["tickets"][number]> {
  const tickets = new Map<string, Matches["tickets"][number]>();
  for (const order of orders.filter((each) => each.campaignId === campaignId)) {
    for (const place of placesOf(order)) if (place.code) tickets.set(place.code, { order, place });
  }
  return tickets;
}
