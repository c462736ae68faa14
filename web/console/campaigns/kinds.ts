import type { Item } from "rushgate/client";
import type { Component } from "vue";
import type { CrowdAction } from "../../../src/core/fairness.ts";
import { maxCuts } from "../../../src/kinds/bargain/rules/cuts.ts";
import { count, money } from "../../shared/format.ts";
import type { FieldReader } from "../forms/field-reader.ts";
import type { ImportName } from "../imports/import-names.ts";
import FloorFields from "../kinds/bargain/FloorFields.vue";
import { oddsText } from "../kinds/draw/odds.ts";
import PrizeFields from "../kinds/draw/PrizeFields.vue";
import { describeDelivery, readPrize } from "../kinds/draw/prize-form.ts";
import TierFields from "../kinds/ticketing/tickets/TierFields.vue";
import type { MessageKey, Messages } from "../messages/translate.ts";
import type { FullCampaign } from "./campaign.ts";
import type { RuleField } from "./form/rule-fields.ts";
import type { ItemForm, NewItem } from "./items/item-form.ts";

export type KindName = FullCampaign["kind"];

interface ItemColumn {
  readonly label: MessageKey;
  readonly show: (item: Item, currency: string) => string;
}

interface Kind {
  /** Its own fields in the campaign's form. */
  readonly rules: readonly RuleField[];
  readonly belongsToShow?: true;
  readonly hasAttendees?: true;
  /** Cancelling it always refunds fulfilled orders too. */
  readonly cancelsFulfilled?: true;
  /** Its items are tasks, which have pages of their own. */
  readonly isBoard?: true;
  readonly takesNoMoney?: true;
  /** What an empty closing time means, if not "until closed". */
  readonly closingHint?: MessageKey;
  /** In a new campaign. */
  readonly perUserLimit: string;
  readonly holdSeconds: string;
  /** The group of messages that names its items. */
  readonly itemWords: "items" | "tiers" | "prizes";
  /** Its own fields in an item's form: a component with the `ItemForm` as its model, and `ItemFieldProps`. */
  readonly itemFields?: Component;
  /** What those fields add to the item. */
  readonly readItem?: (
    fields: FieldReader,
    form: ItemForm,
    prefix: string,
    currency: string,
  ) => Partial<NewItem>;
  /** In the table of its items: figures after the price, and a line under the name. */
  readonly itemColumns?: readonly ItemColumn[];
  readonly itemNote?: (item: Item) => string;
  /** The path of the tab that a new draft opens on, if not the live view. */
  readonly firstTab?: string;
  /** From `tabs.ts`, besides those that every kind has. */
  readonly tabs: readonly (keyof Messages["tab"])[];
  readonly imports: readonly ImportName[];
  /** Whether taking part takes no stock, so that a room's passes do not depend on what is left. */
  readonly isOpenToAll?: (rules: FullCampaign["rules"]) => boolean;
  /** What the crowd can do in it, and so what a challenge or a rate rule can guard. */
  readonly actions: readonly [CrowdAction, ...CrowdAction[]];
}

/** All that the console does differently for each kind of campaign. */
export const kinds: Readonly<Record<KindName, Kind>> = {
  sale: {
    rules: [{ name: "requiresAddress", type: "switch" }],
    perUserLimit: "1",
    holdSeconds: "300",
    itemWords: "items",
    tabs: ["items", "takings"],
    imports: ["items", "tracking"],
    actions: ["order"],
  },
  ticketing: {
    rules: [
      { name: "venue", type: "text" },
      { name: "startsAt", type: "time", hint: "rule.startsAtHint" },
      { name: "namedTickets", type: "switch", hint: "rule.namedTicketsHint" },
    ],
    belongsToShow: true,
    hasAttendees: true,
    cancelsFulfilled: true,
    closingHint: "shows.closingHint",
    perUserLimit: "6",
    holdSeconds: "300",
    itemWords: "tiers",
    itemFields: TierFields,
    readItem: (_fields, { isSeated }) => (isSeated ? { seats: [] } : {}),
    tabs: ["items", "seats", "takings"],
    imports: ["items", "seats", "tracking"],
    actions: ["order"],
  },
  tasks: {
    rules: [],
    isBoard: true,
    takesNoMoney: true,
    perUserLimit: "3",
    holdSeconds: "300",
    firstTab: "/tasks",
    itemWords: "items",
    tabs: ["tasks", "review"],
    imports: ["items"],
    isOpenToAll: ({ mode }) => mode === "bidding",
    actions: ["order", "bid"],
  },
  bargain: {
    rules: [{ name: "requiresAddress", type: "switch" }],
    perUserLimit: "1",
    holdSeconds: "300",
    itemWords: "items",
    itemFields: FloorFields,
    readItem: (fields, form, prefix, currency) => ({
      floorPrice: fields.money(`${prefix}floorPrice`, form.floorPrice, currency),
      cuts: fields.whole(`${prefix}cuts`, form.cuts, 1, maxCuts),
    }),
    itemColumns: [
      { label: "bargains.floor", show: (item, currency) => money(item.floorPrice ?? 0, currency) },
      { label: "bargains.cuts", show: (item) => count(item.cuts ?? 0) },
    ],
    tabs: ["items", "bargains", "takings"],
    imports: ["items", "tracking"],
    isOpenToAll: ({ reserveStock }) => !reserveStock,
    actions: ["start", "help"],
  },
  draw: {
    rules: [],
    takesNoMoney: true,
    closingHint: "draws.closingHint",
    perUserLimit: "",
    holdSeconds: String(7 * 86_400),
    itemWords: "prizes",
    itemFields: PrizeFields,
    readItem: (fields, form, prefix) => readPrize(fields, form.prize, prefix),
    itemColumns: [{ label: "prizes.odds", show: (item) => oddsText(item.oddsPpm ?? 0) }],
    itemNote: describeDelivery,
    firstTab: "/odds",
    tabs: ["items", "odds", "chances", "draws"],
    imports: ["items", "codes", "chances", "tracking"],
    isOpenToAll: () => true,
    actions: ["draw"],
  },
};

export const kindNames = Object.keys(kinds) as KindName[];
