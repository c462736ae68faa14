import type { Component } from "vue";
import type { ImportName } from "../imports/import-names.ts";
import type { MessageKey, Messages } from "../messages/translate.ts";
import TierFields from "../tickets/TierFields.vue";
import type { FullCampaign } from "./campaign.ts";
import type { RuleField } from "./form/rule-fields.ts";
import type { ItemForm, NewItem } from "./items/item-form.ts";

export type KindName = FullCampaign["kind"];

interface Kind {
  /** Its own fields in the campaign's form. */
  readonly rules: readonly RuleField[];
  readonly belongsToShow?: true;
  readonly hasAttendees?: true;
  /** Its items are tasks, which have pages of their own, and it takes no money. */
  readonly isBoard?: true;
  /** What an empty closing time means, if not "until closed". */
  readonly closingHint?: MessageKey;
  /** In a new campaign. */
  readonly perUserLimit: string;
  /** The group of messages that names its items. */
  readonly itemWords: "items" | "tiers";
  /** Its own fields in an item's form: a component with the `ItemForm` as its model, and `isNew`. */
  readonly itemFields?: Component;
  /** What those fields add to the item. */
  readonly readItem?: (form: ItemForm) => Partial<NewItem>;
  /** From `tabs.ts`, besides those that every kind has. */
  readonly tabs: readonly (keyof Messages["tab"])[];
  readonly imports: readonly ImportName[];
}

/** All that the console does differently for each kind of campaign. */
export const kinds: Readonly<Record<KindName, Kind>> = {
  sale: {
    rules: [{ name: "requiresAddress", type: "switch" }],
    perUserLimit: "1",
    itemWords: "items",
    tabs: ["items", "takings"],
    imports: ["items", "tracking"],
  },
  ticketing: {
    rules: [
      { name: "venue", type: "text" },
      { name: "startsAt", type: "time", hint: "rule.startsAtHint" },
      { name: "namedTickets", type: "switch", hint: "rule.namedTicketsHint" },
    ],
    belongsToShow: true,
    hasAttendees: true,
    closingHint: "shows.closingHint",
    perUserLimit: "6",
    itemWords: "tiers",
    itemFields: TierFields,
    readItem: ({ isSeated }) => (isSeated ? { seats: [] } : {}),
    tabs: ["items", "seats", "takings"],
    imports: ["items", "seats", "tracking"],
  },
  tasks: {
    rules: [],
    isBoard: true,
    perUserLimit: "3",
    itemWords: "items",
    tabs: ["tasks", "review"],
    imports: ["items"],
  },
};

export const kindNames = Object.keys(kinds) as KindName[];
