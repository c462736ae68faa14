import Type from "typebox";
import type { Campaign } from "../../domain/campaign.ts";
import { entrantIn, entrantPrefix } from "../../domain/draw/chances.ts";
import { findContact, findPersonIds } from "../../identity/shoppers.ts";
import type { Services } from "../../services.ts";
import { bargainTable, helpTable } from "../../store/bargains.ts";
import { findCampaign } from "../../store/campaigns.ts";
import { drawTable, grantTable } from "../../store/draws.ts";
import { searchOrders } from "../../store/order-search.ts";
import { findStandings } from "../../store/standings.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import { AdminBargainOut, HelpOut, presentBargain, presentHelp } from "../schemas/bargain.ts";
import {
  ChancesOut,
  DrawOut,
  GrantOut,
  presentChances,
  presentDraw,
  presentGrant,
} from "../schemas/draw.ts";
import { fields, nullable, Person } from "../schemas/fields.ts";
import { OrderOut, presentOrder } from "../schemas/order.ts";

const limit = 100;

const PersonOut = Type.Object({
  userId: Type.String({ description: "The id to grant or give to." }),
  contact: nullable(Type.String({ description: "What they signed in with, if by a code." })),
  campaigns: Type.Array(
    Type.Object({ id: Type.String(), title: Type.String(), currency: Type.String() }),
    {
      description: "Those that the lists name.",
    },
  ),
  orders: Type.Array(OrderOut),
  bargains: Type.Array(AdminBargainOut),
  helps: Type.Array(
    Type.Object({ ...HelpOut.properties, campaignId: Type.String(), isVoid: Type.Boolean() }),
  ),
  draws: Type.Array(DrawOut),
  grants: Type.Array(GrantOut),
  chances: Type.Array(ChancesOut, { description: "In each draw that `draws` or `grants` names." }),
});

export function personRoutes(app: App, { engine, settings }: Services): void {
  app.get(
    "/v1/admin/person",
    {
      config: { needs: "orders:read" },
      schema: {
        operationId: "getPerson",
        tags: ["Orders"],
        summary: `What one person has done: the latest ${limit} of each, newest first`,
        querystring: fields({ person: Person }),
        response: { 200: PersonOut },
      },
    },
    ({ query: { person } }) =>
      engine.store.snapshot(async (session) => {
        const now = engine.clock.now();
        const [userId = person] = await findPersonIds(session, [person], settings.phoneRegions);
        const orders = await searchOrders(session, { userIds: [userId], limit });
        const bargains = await bargainTable.listOf(session, userId, limit);
        const helps = await helpTable.listOf(session, userId, limit);
        const draws = await drawTable.listOf(session, userId, limit);
        const grants = await grantTable.listOf(session, userId, limit);

        const campaigns = new Map<string, Campaign | undefined>();
        for (const id of idsIn(orders, bargains, helps, draws, grants))
          campaigns.set(id, await findCampaign(session, id));
        const campaignOf = (id: string): Campaign => found(campaigns.get(id), "campaign");
        const chances = [];
        for (const id of idsIn(draws, grants)) {
          const [standing] = await findStandings(session, id, [entrantPrefix + userId]);
          chances.push(presentChances(campaignOf(id), userId, entrantIn(standing), now));
        }
        return {
          userId,
          contact: await findContact(session, userId),
          campaigns: Array.from(campaigns.keys(), campaignOf).map(({ id, title, currency }) => ({
            id,
            title,
            currency,
          })),
          orders: orders.map(presentOrder),
          bargains: bargains.map((each) => ({
            ...presentBargain(each, campaignOf(each.campaignId), now),
            userId,
          })),
          helps: helps.map((help) => ({
            ...presentHelp(help),
            campaignId: help.campaignId,
            isVoid: help.isVoid,
          })),
          draws: draws.map(presentDraw),
          grants: grants.map(presentGrant),
          chances,
        };
      }),
  );
}

function idsIn(...lists: (readonly { readonly campaignId: string }[])[]): Set<string> {
  return new Set(lists.flat().map(({ campaignId }) => campaignId));
}
