import type { Language } from "../../core/language.ts";
import type { Order } from "../../core/order.ts";
import type { Engine } from "../../engine/engine.ts";
import type { KindPasses } from "../../notify/kind-notifications.ts";
import { fullTime } from "../../notify/messages/local-time.ts";
import type { Fact, Passes } from "../../notify/print/passes.ts";
import type { Reader } from "../../notify/print/print-order.ts";
import { inGroups } from "./in-groups.ts";
import { tenderOf } from "./rules/box-office/sale.ts";
import type { SeatKind, SeatName } from "./rules/layout.ts";
import { ticketsOwnedBy } from "./rules/owners.ts";
import { lineOf, nameOn, type Place } from "./rules/places.ts";
import { ticketIdOf } from "./rules/ticket-id.ts";
import type { TicketNotice } from "./rules/ticket-notices.ts";
import { showsOf } from "./shows.ts";
import type { TicketingTypes } from "./types.ts";

const alarmBeforeMs = 2 * 3_600_000;

const en = {
  time: "When",
  venue: "Where",
  seat: "Seat",
  tier: "Type",
  holder: "Holder",
  id: "Ticket no.",
  advice: "Show the code at the door, on a phone or on paper. It admits whoever shows it first.",
  beforeCodes: "Codes to give at the door: ",
  caption: (number: number, count: number) => `Ticket ${number} of ${count}`,
  seatName: ({ section, row, number }: SeatName) => `${section}, row ${row}, seat ${number}`,
  seatKinds: {
    wheelchair: "Wheelchair space",
    companion: "Companion seat",
    restricted_view: "Restricted view",
  } satisfies Record<SeatKind, string>,
};

const wording: Record<Language, typeof en> = {
  en,
  "zh-CN": {
    time: "时间",
    venue: "场馆",
    seat: "座位",
    tier: "票档",
    holder: "持票人",
    id: "票号",
    advice: "入场时请出示二维码，手机或纸质均可。先出示者即可入场，请勿转发他人。",
    beforeCodes: "入场时请出示票码：",
    caption: (number, count) => `第 ${number} 张，共 ${count} 张`,
    seatName: ({ section, row, number }) => `${section} ${row}排${number}座`,
    seatKinds: { wheelchair: "轮椅位", companion: "陪同座", restricted_view: "视线受限" },
  },
};

const ownNotices: TicketNotice[] = ["tickets_resent", "tickets_reissued", "tickets_received"];

export const ticketPasses: KindPasses<TicketingTypes> = {
  // A free offer is confirmed as it is made.
  sentWith: ["confirmed", "offered", ...ownNotices],
  of: describeTickets,
};

async function describeTickets(
  engine: Engine,
  { campaign, order, userId, language }: Reader<TicketingTypes>,
): Promise<Passes> {
  const { id, showId, rules, timeZone, version } = campaign;
  const words = wording[language];
  const title = (showId && (await showsOf(engine).find(showId))?.title) || campaign.title;
  const startsAt = rules.startsAt ? Date.parse(rules.startsAt) : undefined;
  // A cancelled performance's orders are refunded a page at a time, and the door refuses them all.
  const tickets = campaign.cancelledAt === null ? ticketsOwnedBy(order, userId) : [];
  return {
    fileName: `tickets-${order.no}`,
    // A performance's title often repeats its show's.
    ...(campaign.title.includes(title)
      ? { title: campaign.title, subtitle: "" }
      : { title, subtitle: campaign.title }),
    facts: given([
      [words.time, startsAt !== undefined && fullTime(startsAt, timeZone, language)],
      [words.venue, rules.venue],
    ]),
    advice: words.advice,
    beforeCodes: tenderOf(order) && userId === order.userId ? words.beforeCodes : undefined,
    event:
      startsAt === undefined
        ? undefined
        : {
            id: `${id}-performance`,
            revision: version,
            title,
            startsAt,
            location: rules.venue,
            alarmBeforeMs,
          },
    each: tickets.map((place, index) => ({
      code: place.code as string,
      printedCode: inGroups(place.code as string),
      caption: words.caption(index + 1, tickets.length),
      facts: factsOf(order, place, words),
      reference: `${words.id} ${ticketIdOf(order, place)}`,
    })),
  };
}

function factsOf(order: Order<TicketingTypes>, place: Place, words: typeof en): Fact[] {
  const { seat, holder } = place;
  const line = lineOf(order, place);
  return given([
    [words.seat, seat && joined(words.seatName(seat), seat.kind && words.seatKinds[seat.kind])],
    [words.tier, joined(line?.name, line?.priceTypeName)],
    [words.holder, joined(nameOn(order, place), holder?.masked)],
  ]);
}

function joined(...parts: (string | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

function given(facts: [label: string, value: string | false | undefined][]): Fact[] {
  return facts.flatMap(([label, value]) => (value ? [[label, value] as const] : []));
}
