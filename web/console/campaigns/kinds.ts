import type { Answer, Item, Order } from "rushgate/client";
import type { Component, FunctionalComponent } from "vue";
import type { RouteRecordRaw } from "vue-router";
import type { Feature } from "../../../src/core/selling-terms.ts";
import type { FieldErrors, FieldReader } from "../forms/field-reader.ts";
import type { KnownCause } from "../imports/causes.ts";
import type { ImportName } from "../imports/import-names.ts";
import type { Section } from "../layout/sections.ts";
import type { LogViews } from "../log/entries.ts";
import type { Explanations, KnownFieldError } from "../messages/explain.ts";
import { type GroupOf, type MessageKey, t } from "../messages/translate.ts";
import type { OrderViews } from "../orders/order-views.ts";
import type { WebhookSwitch } from "../webhooks/webhook.ts";
import type { FullCampaign } from "./campaign.ts";
import type { RuleField } from "./form/rule-fields.ts";
import type { TermsForm } from "./form/terms-form.ts";
import type { ItemForm, NewItem } from "./items/item-form.ts";
import type { CampaignTab } from "./tabs.ts";

export type KindName = FullCampaign["kind"];
type Rules = FullCampaign["rules"];
export type CrowdAction = Exclude<FullCampaign["rateRules"][number]["action"], "read">;

/** All that the console does differently for one kind of campaign. */
export interface Kind {
  /** Its own words in place of shared ones. */
  readonly words?: Partial<Record<MessageKey, MessageKey>>;
  /** The group of messages that names the reasons in its ledger, if not `movement`. */
  readonly movements?: GroupOf;
  readonly takesNoMoney?: true;
  /** Cancelling it refunds fulfilled orders too. */
  readonly cancelsFulfilled?: true;
  /** As on the server. Each brings its parts of the forms. */
  readonly features?: readonly Feature[];
  readonly terms: Terms;
  /** Null if it starts with none, and has pages of its own for them. */
  readonly items: Items | null;
  readonly orders?: OrderViews;
  /** After the live view and the items. */
  readonly tabs?: readonly CampaignTab[];
  /** The path of the tab that a new draft opens on, if not the live view. */
  readonly firstTab?: string;
  readonly imports: readonly ImportName[];
  /** Its messages for what the server says in English: of a file's rows, and of a form's fields. */
  readonly importCauses?: readonly KnownCause[];
  readonly fieldErrors?: readonly KnownFieldError[];
  readonly log?: LogViews;
  readonly webhookSwitches?: readonly WebhookSwitch[];
  /** What the crowd can do in it, and so what a challenge or a rate rule can guard. */
  readonly actions: readonly [CrowdAction, ...CrowdAction[]];
  /** Whether taking part takes no stock, so that a room's passes do not depend on what is left. */
  isOpenToAll?(rules: Rules): boolean;
  /** For a kind whose items and calendar are fixed by publishing: the question that is asked first. */
  readonly freezing?: {
    title: MessageKey;
    warning: MessageKey;
    action: MessageKey;
    stockHint: MessageKey;
    zoneHint: MessageKey;
    openedHint: MessageKey;
    explanations: Explanations;
  };
  /** Given the `campaign`: beside its title, beside the export of its orders, and in place of plain copying. */
  readonly headerLinks?: Component;
  readonly exports?: Component;
  readonly copyDialog?: Component;
  /** Above every page. */
  readonly banner?: Component;
  /** Sends what this device still holds, while there is a session to send it with. */
  beforeSignOut?(): Promise<void>;
  /** For venue staff: a field whose model is the ids of the campaigns that they are limited to. */
  readonly staffLimit?: Component;
  /** On a person's page: what they have done, given the `person`, and buttons, given the `userId`. */
  readonly personRecords?: Component;
  readonly personActions?: Component;
  readonly sections?: readonly (Section & { readonly after: Section["name"] })[];
  readonly routes?: readonly RouteRecordRaw[];
}

interface TermsProps {
  readonly form: TermsForm;
  readonly errors: FieldErrors;
  readonly items: readonly ItemForm[];
  readonly campaign?: FullCampaign | undefined;
}

interface Terms {
  /** In a new campaign. A kind with a null limit has no such setting. */
  readonly perUserLimit: string | null;
  readonly holdSeconds: string;
  /** Its plain fields, which share one card. */
  readonly rules?: readonly RuleField[];
  /** Its own cards: before the hours, and in place of that card. */
  readonly beforeHours?: FunctionalComponent<TermsProps>;
  readonly fields?: FunctionalComponent<TermsProps>;
  /** Its own part of the form, of a campaign or of a new one. */
  formOf?(rules: Rules | undefined): Partial<TermsForm>;
  readRules?(fields: FieldReader, form: TermsForm): Rules;
  /** Whether holders are sent a message when a published campaign's rules are changed in this way. */
  tellsHolders?(before: Rules, edit: Rules): boolean;
  usesHold?(form: TermsForm): boolean;
  /** Its hold is typed in days or hours, not in seconds. */
  readonly hasLongHold?: true;
  readonly belongsToShow?: true;
  readonly explanations?: Explanations;
}

interface Items {
  /** The group of messages that names them. */
  readonly words: ItemWords;
  /** For items that are not bought, and so have no usual price or limit: what their price means. */
  readonly freeHint?: MessageKey;
  /** Its own fields in an item's form: a component with the `ItemForm` as its model, and `ItemFieldProps`. */
  readonly fields?: Component;
  formOf?(item: Partial<Item>, currency: string): Partial<ItemForm>;
  /** What those fields add to the item. */
  read?(fields: FieldReader, form: ItemForm, prefix: string, currency: string): Partial<NewItem>;
  /** Whether its stock is counted from something else, and so is not typed. */
  isCounted?(form: ItemForm): boolean;
  /** In the table: figures after the price, a tag beside the name, and a line under it. */
  readonly columns?: readonly { label: MessageKey; show(item: Item, currency: string): string }[];
  tag?(item: Item): string | undefined;
  note?(item: Item): string;
  /** An import that adds to these items, offered under their table. */
  importFor?(items: readonly Item[]): ImportName | undefined;
  whyNotRemoved?(item: Item, campaign: FullCampaign): Explanations;
}

/** The groups of messages that have all the words for items. */
type ItemWords = GroupOf<Extract<MessageKey, `${string}.nth`>> &
  GroupOf<Extract<MessageKey, `${string}.import`>>;

export type Person = Answer<"getPerson">;

/** Filled in by `kinds/index.ts` before anything is shown, so that no shared page imports a kind. */
export const kinds = {} as Record<KindName, Kind>;

export const kindNames = (): KindName[] => Object.keys(kinds) as KindName[];

/** As `t`, in the kind's own words where it has them. */
export function say(
  { kind }: { readonly kind: KindName },
  key: MessageKey,
  values?: Record<string, string | number>,
): string {
  return t(kinds[kind].words?.[key] ?? key, values);
}

export function hasFeature({ kind }: { readonly kind: KindName }, feature: Feature): boolean {
  return kinds[kind].features?.includes(feature) ?? false;
}

export function itemWordsOf({ kind }: { readonly kind: KindName }): Items["words"] {
  return kinds[kind].items?.words ?? "items";
}

export function isFrozen(campaign: FullCampaign | undefined): boolean {
  return (
    campaign !== undefined && campaign.status !== "draft" && "freezing" in kinds[campaign.kind]
  );
}

export function kindOfOrder(order: Order): Kind | undefined {
  return Object.values(kinds).find(({ orders }) => orders?.isOwn(order));
}
