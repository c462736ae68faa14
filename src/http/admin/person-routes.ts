import Type from "typebox";
import { describePeople, personStatuses } from "../../access/identity/people.ts";
import type { Campaign } from "../../core/campaign.ts";
import { choice, fields, named, nullable, Person } from "../../schemas/fields.ts";
import { kindFields } from "../../schemas/kind-slots.ts";
import { OrderOut } from "../../schemas/order.ts";
import { findCampaign } from "../../store/campaigns.ts";
import { findItemNames } from "../../store/item-names.ts";
import { searchOrders } from "../../store/order-search.ts";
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

const PersonOut = named("Person", {
  ...NamedPersonOut.properties,
  campaigns: Type.Array(
    Type.Object({
      id: Type.String(),
      title: Type.String(),
      currency: Type.String(),
      items: Type.Array(Type.Object({ key: Type.String(), name: Type.String() }), {
        description: "Those that the lists other than `orders` name.",
      }),
    }),
    { description: "Those that the lists name." },
  ),
  orders: Type.Array(OrderOut),
  ...kindFields("person"),
});

export function personRoutes(app: App, services: Services): void {
  const { engine, kinds, present } = services;

  // A POST, so that people's numbers and addresses stay out of URLs and logs.
  app.post("/v1/admin/people/look-up", {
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
    handler: async ({ body }) => ({ people: await describePeople(services, body.people) }),
  });

  app.get("/v1/admin/person", {
    config: { needs: "orders:read" },
    schema: {
      operationId: "getPerson",
      tags: ["Orders"],
      summary: `What one person has done: the latest ${limit} of each, newest first`,
      querystring: fields({ person: Person }),
      response: { 200: PersonOut },
    },
    async handler({ query }) {
      const person = found((await describePeople(services, [query.person]))[0], "person");
      const { userId } = person;
      return engine.store.snapshot(async (session) => {
        const seen = new Map<string, { campaign: Campaign; items: Set<string> }>();
        async function campaignOf(id: string, ...items: (string | null)[]): Promise<Campaign> {
          const entry = seen.get(id) ?? {
            campaign: found(await findCampaign(session, id), "campaign"),
            items: new Set<string>(),
          };
          seen.set(id, entry);
          for (const item of items) if (item !== null) entry.items.add(item);
          return entry.campaign;
        }

        const orders = await searchOrders(session, { userIds: [userId], limit });
        for (const { campaignId } of orders) await campaignOf(campaignId);
        const asked = { userId, limit, now: engine.clock.now(), campaignOf };
        const records = {};
        for (const kind of kinds.all)
          Object.assign(records, await kind.recordsOf?.(session, asked));

        const campaigns = [];
        for (const { campaign, items } of seen.values()) {
          const { id, title, currency } = campaign;
          const nameOf = await findItemNames(
            session,
            id,
            Array.from(items, (item) => ({ item })),
          );
          campaigns.push({
            id,
            title,
            currency,
            items: Array.from(items, (key) => ({ key, name: nameOf(key) })),
          });
        }
        return { ...person, campaigns, orders: orders.map(present.order), ...records };
      });
    },
  });
}
