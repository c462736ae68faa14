import type { FastifyRequest } from "fastify";
import type { Static } from "typebox";
import type { Campaign, Instant } from "../core/campaign.ts";
import type { PreparedCommand } from "../core/command.ts";
import type { NewItem } from "../core/item.ts";
import type { KindTypes } from "../core/kind-types.ts";
import type { Kinds } from "../core/kinds.ts";
import { actionsOf } from "../core/rule.ts";
import type { PlaceOrder } from "../core/rules/new-order.ts";
import type { KindInEngine } from "../engine/engine-kind.ts";
import { eventsOf, type KindNotifications } from "../notify/kind-notifications.ts";
import type { AdminCampaignOut } from "../schemas/campaign.ts";
import type { WordSlot } from "../schemas/kind-api.ts";
import type { KeyHeader, OrderIn } from "../schemas/place-order.ts";
import type { KindSheets } from "../sheets/kind-sheets.ts";
import type { Picture } from "../store/pictures.ts";
import type { Session } from "../store/session.ts";
import type { App } from "./create-app.ts";
import type { PublishingCheck } from "./publishing/warnings.ts";
import type { Services } from "./services.ts";

type AddRoutes = (scope: App, services: Services) => unknown;

/** Routes, by the scope that protects them. */
export interface Routes {
  /** Addresses of the shop that need more than its page. */
  readonly pages?: readonly AddRoutes[];
  readonly anyone?: readonly AddRoutes[];
  /** Reads under `/v1/campaigns/:id`, which a hidden campaign refuses. */
  readonly viewers?: readonly AddRoutes[];
  /** A shopper's commands that go to `admissionControl.submit`. The gate limits their rate. */
  readonly crowd?: readonly AddRoutes[];
  /** All else that needs a shopper's token. */
  readonly shoppers?: readonly AddRoutes[];
  /** Each names its permission in `config.needs`. */
  readonly operators?: readonly AddRoutes[];
}

/** What the HTTP server needs of a kind. */
export interface ServedKind<Types extends KindTypes = KindTypes>
  extends KindInEngine<Types>,
    KindNotifications<Types>,
    KindSheets<Types> {
  readonly routes: Routes;
  /** What publishing looks for. */
  readonly warnings: readonly PublishingCheck[];
  /** For a kind whose order needs more than the shared fields. */
  readOrder?(request: OrderRequest, services: Services): PlaceOrder | Promise<PlaceOrder>;
  /** Checks its fields of a new or edited campaign against what is stored. It throws `Refused`. */
  checkCampaign?(services: Services, body: object): Promise<void>;
  /** For a kind whose new items bring more than their terms. Gives the command that adds them. */
  prepareItems?(
    services: Services,
    campaign: Campaign<Types> | undefined,
    sent: readonly object[],
    items: readonly NewItem[],
  ): Promise<PreparedCommand | undefined>;
  /** The answer to adding items, if it is not the campaign with all of them. */
  presentAdded?(services: Services, added: AddedItems): Promise<Static<typeof AdminCampaignOut>>;
  /** The commands that give a copy what its terms and items do not. */
  finishCopy?(services: Services, original: Campaign<Types>): Promise<PreparedCommand[]>;
  /** For a kind whose shoppers upload pictures. An operator here is one who may read orders. */
  findPrivatePicture?(
    services: Services,
    id: string,
    reader: PictureReader,
  ): Promise<Picture | undefined>;
  /** Its fields of what one person has done. */
  recordsOf?(session: Session, query: PersonQuery): Promise<object>;
}

export type PictureReader = { readonly userId: string } | "operator";

export interface AddedItems {
  readonly campaignId: string;
  readonly keys: readonly string[];
  /** Of the command that added them. */
  readonly result: unknown;
}

export interface OrderRequest extends Pick<FastifyRequest, "shopper"> {
  readonly params: { readonly id: string };
  readonly headers: FastifyRequest["headers"] & Static<typeof KeyHeader>;
  readonly body: Static<typeof OrderIn>;
}

export interface PersonQuery {
  readonly userId: string;
  readonly limit: number;
  readonly now: Instant;
  /** Each campaign that is read through this is named in the answer, with these of its items. */
  campaignOf(id: string, ...items: (string | null)[]): Promise<Campaign>;
}

/** Routes that several kinds share are added once. */
export function routesIn(
  kinds: Kinds<ServedKind>,
  scope: keyof Routes,
  more: Routes = {},
): Set<AddRoutes> {
  return new Set(
    [...kinds.all.map(({ routes }) => routes), more].flatMap((routes) => routes[scope] ?? []),
  );
}

/** The words that the kinds add to the lists in shared schemas. */
export function wordsIn(kinds: Kinds<ServedKind>, slot: WordSlot): string[] {
  return kinds.all.flatMap(wordsOf[slot]);
}

const wordsOf: Record<WordSlot, (kind: ServedKind) => readonly string[]> = {
  kind: ({ name }) => [name],
  action: actionsOf,
  notice: ({ notices = {} }) => Object.keys(notices),
  event: eventsOf,
  warning: ({ warnings }) => warnings.flatMap(({ codes }) => codes),
  refusal: ({ refusals = {} }) => Object.keys(refusals),
  refundReason: ({ refundReasons = {} }) => Object.keys(refundReasons),
  permission: ({ permissions = [] }) => permissions,
  role: ({ roles = {} }) => Object.keys(roles),
  why: ({ ineligibilities = [] }) => ineligibilities,
};
