import Type from "typebox";
import { describePeople, personStatuses } from "../../access/identity/people.ts";
import type { Campaign } from "../../core/campaign.ts";
import {
  AdminBargainOut,
  HelpOut,
  presentBargain,
  presentHelp,
} from "../../kinds/bargain/schemas.ts";
import { bargainTable, helpTable } from "../../kinds/bargain/tables.ts";
import { entrantIn, entrantPrefix } from "../../kinds/draw/rules/chances.ts";
import {
  ChancesOut,
  DrawOut,
  GrantOut,
  presentChances,
  presentDraw,
  presentGrant,
} from "../../kinds/draw/schemas.ts";
import { drawTable, grantTable } from "../../kinds/draw/tables/draws.ts";
import { choice, fields, nullable, Person } from "../../schemas/fields.ts";
import { OrderOut, presentOrder } from "../../schemas/order.ts";
import { findCampaign } from "../../store/campaigns.ts";
import { findItemNames } from "../../store/item-names.ts";
import { searchOrders } from "../../store/order-search.ts";
import { findStandings } from "../../store/standings.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";

const limit = 100;

const NamedPersonOut = Type.Object({
  userId: Type.String({ description: "For a contact that has no id yet, the contact." }),
  name: nullable(Type.String({ description: "From their latest order that has one." })),
  contact: nullable(Type.String({ description: "What they sign in with, if by a code." })),
  status: {
    ...choice(personStatuses),
    description:
      "`not_signed_in`: a contact that will get what it is given at its first sign-in. " +
      "`unknown`: nobody has been here under this id.",
  },
});

const PersonOut = Type.Object({
  ...NamedPersonOut.properties,
  campaigns: Type.Array(
    Type.Object({
      id: Type.String(),
      title: Type.String(),
      currency: Type.String(),
      items: Type.Array(Type.Object({ key: Type.String(), name: Type.String() }), {
        description: "Those that `bargains` and `draws` name.",
      }),
    }),
    { description: "Those that the lists name." },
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

export function personRoutes(app: App, services: Services): void {
  const { engine } = services;

  // A POST, so that people's numbers and addresses stay out of URLs and logs.
  app.post(
    "/v1/admin/people/look-up",
    {
      bodyLimit: 1024 * 1024,
      config: { needs: "orders:read" },
      schema: {
        operationId: "lookUpPeople",
        tags: ["Orders"],
        summary: "Whom each user id, phone number or email address names, in the same order",
        description: "It changes nothing.",
        body: fields({ people: Type.Array(Person, { minItems: 1, maxItems: 1000 }) }),
        response: { 200: Type.Object({ people: Type.Array(NamedPersonOut) }) },
      },
    },
    async ({ body }) => ({ people: await describePeople(services, body.people) }),
  );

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
    async ({ query }) => {
      const person = found((await describePeople(services, [query.person]))[0], "person");
      const { userId } = person;
      return engine.store.snapshot(async (session) => {
        const now = engine.clock.now();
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
        const prizes = draws.flatMap(({ campaignId, rolled, prize }) =>
          [rolled, prize].flatMap((item) => (item === null ? [] : [{ campaignId, item }])),
        );
        const named = [];
        for (const { id, title, currency } of Array.from(campaigns.keys(), campaignOf)) {
          const records = [...bargains, ...prizes].filter(({ campaignId }) => campaignId === id);
          const nameOf = await findItemNames(session, id, records);
          const keys = new Set(records.map(({ item }) => item));
          const items = Array.from(keys, (key) => ({ key, name: nameOf(key) }));
          named.push({ id, title, currency, items });
        }
        return {
          ...person,
          campaigns: named,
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
      });
    },
  );
}

function idsIn(...lists: (readonly { readonly campaignId: string }[])[]): Set<string> {
  return new Set(lists.flat().map(({ campaignId }) => campaignId));
}
