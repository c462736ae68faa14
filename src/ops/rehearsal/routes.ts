import { randomBytes } from "node:crypto";
import { copyOfItem } from "../../core/item.ts";
import type { Kinds } from "../../core/kinds.ts";
import { Refused, refuse } from "../../core/refusal.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import { readRealCampaign } from "../../http/admin/read-real-campaign.ts";
import { operatorActionOf } from "../../http/admin/require-operator.ts";
import { resultOf } from "../../http/answer.ts";
import type { App } from "../../http/create-app.ts";
import type { Services } from "../../http/services.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { NoFields } from "../../schemas/fields.ts";
import { RehearsalOut, RemovalOut } from "../../schemas/rehearsal.ts";
import { discardRehearsal, rehearsalLifeHours, removeRows } from "../../store/discard.ts";
import { listItems } from "../../store/items.ts";
import type { Kind } from "../whole-kind.ts";
import { termsOfCopy } from "./copy-terms.ts";

const tags = ["Campaigns"];

export function rehearsalRoutes(app: App, services: Services, kinds: Kinds<Kind>): void {
  const { engine } = services;
  const { store } = engine;

  app.post("/v1/admin/campaigns/:id/rehearsals", {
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
    async handler(request, reply) {
      const original = await readRealCampaign(engine, request.params.id);
      const own = (await kinds.of(original).rehearsal.copy?.(services, original)) ?? {};
      const copies =
        own.items ??
        (await store.read((session) => listItems(session, original.id))).map(copyOfItem);
      // The crowd has no codes.
      const items = copies.map((item) => (item.hidden ? { ...item, hidden: false } : item));
      if (items.length === 0)
        throw new Refused(refuse("wrong_state", "The campaign has no items to rehearse with."));
      const tag = `rehearsal-${randomBytes(8).toString("hex")}`;
      const { title } = original;
      const copy = termsOfCopy({ ...original, rules: { ...original.rules, ...own.rules } }, tag);
      const operatorAction = operatorActionOf(request, "", { title, rehearsalOf: original.id });
      const id = resultOf(
        await engine.createCampaign(copy.terms, items, operatorAction, own.afterwards),
      );
      // Publishing warms the gate as for a real sale.
      resultOf(await engine.manage(id, sharedCommands.setStatus, { status: "published" }));
      const changes = [
        ...copy.changes,
        ...(own.changes ?? []).filter((change) => change !== false),
      ];
      return reply.code(201).send({ id, title, tag, changes });
    },
  });

  app.delete("/v1/admin/rehearsals/:id", {
    config: { needs: "campaigns:write" },
    schema: {
      operationId: "endRehearsal",
      tags,
      summary: "Throw a rehearsal's copy away, with all that happened in it",
      description: "It stops at once. One call deletes rows for about two seconds.",
      params: CampaignParams,
      response: { 200: RemovalOut },
    },
    async handler(request) {
      const { id } = request.params;
      if (
        !engine.ids.isOurs(id) ||
        !(await discardRehearsal(store, id, operatorActionOf(request, id)))
      )
        throw new Refused(refuse("not_found", "There is no such rehearsal."));
      engine.catalogue.drop(id);
      return { isGone: await removeRows(engine, id) };
    },
  });
}
