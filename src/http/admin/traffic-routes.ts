import Type from "typebox";
import { showAddress } from "../../access/fairness/address-ranges.ts";
import { sharedRefusalCodes } from "../../core/refusal.ts";
import { fields, InstantOut, iso, nullable, Person } from "../../schemas/fields.ts";
import { kindChoice } from "../../schemas/kind-slots.ts";
import { PageOf, shortListQuery, toShortPage } from "../../schemas/paging.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { userIdToFind } from "./named-people.ts";

const tags = ["Fair access"];
const config = { needs: "orders:read" } as const;

const Senders = Type.Array(Type.Object({ value: Type.String(), requests: Type.Integer() }));

export function trafficRoutes(app: App, services: Services): void {
  const { engine, fairness } = services;
  const { trafficStats } = fairness;
  app.get("/v1/admin/noisiest", {
    config,
    schema: {
      operationId: "getNoisiest",
      tags,
      summary: "Who has sent the most in the last two minutes, over all campaigns and nodes",
      response: { 200: Type.Object({ user: Senders, device: Senders, address: Senders }) },
    },
    async handler() {
      const { user, device, address } = trafficStats.topSenders(engine.clock.now());
      const present = ([value, requests]: [string, number]): {
        value: string;
        requests: number;
      } => ({ value, requests });
      return {
        user: user.map(present),
        device: device.map(present),
        address: address.map(([value, requests]) => present([showAddress(value), requests])),
      };
    },
  });

  app.get("/v1/admin/refusals", {
    config,
    schema: {
      operationId: "listRefusals",
      tags,
      summary: "One person's latest refusals, newest first",
      description: "Kept in memory: 20 each for 10,000 people, and only a sample in a rush.",
      querystring: fields({ ...shortListQuery.properties, userId: Person }),
      response: {
        200: PageOf(
          Type.Object({
            at: InstantOut,
            campaignId: Type.String(),
            action: Type.String(),
            code: kindChoice("refusal", sharedRefusalCodes),
            times: Type.Integer({ description: "Within that second." }),
            device: nullable(Type.String()),
            address: Type.String(),
          }),
        ),
      },
    },
    handler: async ({ query }) =>
      toShortPage(
        trafficStats
          .refusalsOf((await userIdToFind(services, query.userId)) ?? "")
          .map((each) => ({ ...each, at: iso(each.at), address: showAddress(each.address) })),
        query,
      ),
  });
}
