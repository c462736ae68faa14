import { randomBytes } from "node:crypto";
import { refuse } from "../../core/refusal.ts";
import { readRealCampaign } from "../../http/admin/read-real-campaign.ts";
import { deedOf } from "../../http/admin/require-operator.ts";
import { Refused, resultOf } from "../../http/answer.ts";
import type { App } from "../../http/create-app.ts";
import type { Services } from "../../http/services.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { NoFields } from "../../schemas/fields.ts";
import { RehearsalOut, RemovalOut } from "../../schemas/rehearsal.ts";
import { discardRehearsal, removeRows } from "../../store/discard.ts";
import { itemsOfCopy } from "./copy-items.ts";
import { termsOfCopy } from "./copy-terms.ts";
import { rehearsalLifeHours } from "./limits.ts";

const tags = ["Campaigns"];

export function rehearsalRoutes(app: App, { engine, seating }: Services): void {
  const { store } = engine;

  app.post(
    "/v1/admin/campaigns/:id/rehearsals",
    {
      // A rehearsal cannot sell out unless its orders are confirmed.
      config: { needs: "campaigns:write", alsoNeeds: "orders:write" },
      schema: {
        operationId: "startRehearsal",
        tags,
        summary: "Make a hidden, throwaway copy that is open at once",
        description:
          "It is in no list, sends no webhook or notice, and takes no payment. " +
          `One that is not thrown away is removed after ${rehearsalLifeHours} hours.`,
        params: CampaignParams,
        body: NoFields,
        response: { 201: RehearsalOut },
      },
    },
    async (request, reply) => {
      const original = await readRealCampaign(engine, request.params.id);
      const { items, changes } = await store.read((session) => itemsOfCopy(session, original));
      if (items.length === 0)
        throw new Refused(refuse("wrong_state", "The campaign has no items to rehearse with."));
      const tag = `rehearsal-${randomBytes(8).toString("hex")}`;
      const { title } = original;
      const copy = termsOfCopy(original, tag);
      const deed = deedOf(request, "", { title, rehearsalOf: original.id });
      const seats = await seating.copyFrom(original);
      const id = resultOf(await engine.createCampaign(copy.terms, items, deed, seats));
      // Publishing warms the gate as for a real sale, and gives a draw a seed of its own.
      resultOf(await engine.manage(id, "setStatus", { status: "published" }));
      return reply.code(201).send({ id, title, tag, changes: [...copy.changes, ...changes] });
    },
  );

  app.delete(
    "/v1/admin/rehearsals/:id",
    {
      config: { needs: "campaigns:write" },
      schema: {
        operationId: "endRehearsal",
        tags,
        summary: "Throw a rehearsal's copy away, with all that happened in it",
        description: "It stops at once. One call deletes rows for about two seconds.",
        params: CampaignParams,
        response: { 200: RemovalOut },
      },
    },
    async (request) => {
      const { id } = request.params;
      if (!engine.ids.isOurs(id) || !(await discardRehearsal(store, id, deedOf(request, id))))
        throw new Refused(refuse("not_found", "There is no such rehearsal."));
      engine.catalogue.drop(id);
      return { isGone: await removeRows(store, id) };
    },
  );
}
