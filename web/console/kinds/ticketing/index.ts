import { Clock, Film, FullScreen, Money } from "@element-plus/icons-vue";
import { defineAsyncComponent, h } from "vue";
import { features } from "../../../../src/core/selling-terms.ts";
import { isNews } from "../../../../src/kinds/ticketing/rules/when-and-where.ts";
import { api } from "../../api/client.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import type { Kind } from "../../campaigns/kinds.ts";
import { addMessages, nameOf, t } from "../../messages/translate.ts";
import LinkButton from "../../ui/LinkButton.vue";
import { exactTime } from "../../ui/times.ts";
import * as boxOffice from "./box-office/messages.ts";
import { tenderOf } from "./box-office/sale-state.ts";
import * as door from "./door/messages.ts";
import * as own from "./messages.ts";
import * as seats from "./seats/messages.ts";
import * as shows from "./shows/messages.ts";
import { refundableTickets } from "./tickets/refundable-tickets.ts";

declare module "../../messages/translate.ts" {
  interface AllMessages {
    ticketing: typeof own.en;
    seats: typeof seats.en;
    shows: typeof shows.en;
    door: typeof door.en;
    boxOffice: typeof boxOffice.en;
  }
}

declare module "../../campaigns/items/item-form.ts" {
  interface ItemForm {
    /** Its stock is then its seats, and is not typed. */
    isSeated: boolean;
  }
}

const KindFields = defineAsyncComponent(() => import("../../campaigns/form/KindFields.vue"));
const ShowField = defineAsyncComponent(() => import("./shows/ShowField.vue"));
const TicketChoice = defineAsyncComponent(() => import("./tickets/TicketChoice.vue"));
const TierFields = defineAsyncComponent(() => import("./tickets/TierFields.vue"));

addMessages(own.en, own.zh);
addMessages(seats.en, seats.zh);
addMessages(shows.en, shows.zh);
addMessages(door.en, door.zh);
addMessages(boxOffice.en, boxOffice.zh);

export const ticketing: Kind = {
  words: { "terms.closesAtHint": "shows.closingHint" },
  cancelsFulfilled: true,
  features,
  terms: {
    perUserLimit: "6",
    holdSeconds: "300",
    belongsToShow: true,
    tellsHolders: (before, edit) => isNews(before, { ...before, ...edit }, api.clock.now()),
    rules: [
      { name: "venue", type: "text" },
      { name: "startsAt", type: "time", hint: "rule.startsAtHint" },
      { name: "namedTickets", type: "switch", hint: "rule.namedTicketsHint" },
      { name: "transfers", type: "switch", hint: "rule.transfersHint" },
      { name: "transfersUntil", type: "time", hint: "rule.transfersUntilHint", needs: "transfers" },
      { name: "reEntry", type: "switch", hint: "rule.reEntryHint" },
    ],
    fields: ({ form, errors }) =>
      h(KindFields, { modelValue: form, errors }, () =>
        h(ShowField, {
          modelValue: form.showId,
          error: errors.showId,
          "onUpdate:modelValue": (showId: string) => Object.assign(form, { showId }),
        }),
      ),
  },
  items: {
    words: "tiers",
    fields: TierFields,
    formOf: ({ seated }) => ({ isSeated: seated === true }),
    read: (_fields, { isSeated }) => (isSeated ? { seats: [] } : {}),
    isCounted: ({ isSeated }) => isSeated,
    tag: ({ seated }) => (seated ? t("tiers.seated") : undefined),
    whyNotRemoved: ({ seated }) => (seated ? { stock_in_use: "tiers.hasSeats" } : {}),
  },
  orders: {
    isOwn: ({ places }) => places !== undefined,
    goods: defineAsyncComponent(() => import("./tickets/OrderPlaces.vue")),
    facts: (order) => [{ label: t("section.box-office"), value: tenderOf(order) }],
    refundChoice: {
      unitsOf: refundableTickets,
      picker: TicketChoice,
      label: "tickets.refundSome",
      needsOne: "tickets.needsOne",
      bodyOf: (tickets) => ({ tickets }),
    },
  },
  tabs: [
    {
      name: "seats",
      path: "seats",
      needs: "campaigns:read",
      page: () => import("./seats/SeatsTab.vue"),
    },
    {
      name: "conflicts",
      path: "door-conflicts",
      needs: "orders:read",
      page: () => import("./door/ConflictsTab.vue"),
    },
  ],
  imports: ["items", "seats", "tracking", "promo-codes"],
  actions: ["order"],
  headerLinks: ({ campaign: { showId } }: { campaign: FullCampaign }) =>
    showId && h(LinkButton, { to: `/shows/${showId}` }, () => t("shows.nights")),
  exports: defineAsyncComponent(() => import("./tickets/AttendeeExports.vue")),
  copyDialog: defineAsyncComponent(() => import("./shows/CopyNightDialog.vue")),
  banner: defineAsyncComponent(() => import("./door/offline/WaitingScansBanner.vue")),
  beforeSignOut: async () => (await import("./door/offline/scan-queue.ts")).sendAllScans(),
  staffLimit: defineAsyncComponent(() => import("./door/PerformancesField.vue")),
  sections: [
    {
      name: "shows",
      after: "campaigns",
      icon: Film,
      needs: "campaigns:read",
      page: () => import("./shows/ShowListPage.vue"),
    },
    {
      name: "box-office",
      after: "payments",
      icon: Money,
      needs: "tickets:sell",
      page: () => import("./box-office/BoxOfficePage.vue"),
    },
    {
      name: "shifts",
      after: "payments",
      icon: Clock,
      needs: "orders:read",
      page: () => import("./box-office/ShiftsPage.vue"),
    },
    {
      name: "door",
      after: "payments",
      icon: FullScreen,
      needs: "tickets:admit",
      page: () => import("./door/DoorPage.vue"),
    },
  ],
  routes: [
    {
      path: "/shows/:id",
      name: "show",
      component: () => import("./shows/ShowPage.vue"),
      props: true,
      meta: { needs: "campaigns:read" },
    },
  ],
  fieldErrors: [
    [/^is not an email address, or/, "till.badContact", "contact"],
    [/^cannot be written to/, "till.noChannel", "contact"],
    [/^would have a seat whose (number|id) is (there|also)/, "design.seatExists"],
    [/^must have 4 to 32 letters/, "complimentary.badDocument"],
  ],
  importCauses: [
    [/^(".+") is a standing tier/, "standingTier"],
    [/^(".+") is not the key or the name of one tier/, "noTier"],
    [/^is there twice: (.+), row (.+), seat (.+)$/, "seatTwice"],
    [/^is (.+), which is not a kind of seat/, "noSeatKind"],
  ],
  log: {
    pages: [
      [/^(create|edit)Show/, "/shows"],
      [/^(resend|reissue|rename|print)Ticket/, "/orders"],
      [/^(pay|cancel|print)Sale$/, "/orders"],
      [/^holdSale$|Seats|Section|Complimentary|Tickets|CheckIn/, "/campaigns"],
    ],
    labels: { "renameTicket name": "holder" },
    details: {
      method: (method: string) => nameOf("tender", method),
      usedAt: (time: string) => exactTime(time),
    },
  },
  webhookSwitches: [
    {
      name: "ticketCodes",
      label: "webhooks.sendCodes",
      hint: "webhooks.codesHint",
      fact: "detail.ticketCodes",
    },
  ],
};
