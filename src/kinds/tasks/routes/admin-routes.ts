import { randomUUID } from "node:crypto";
import Type from "typebox";
import { isOrderNumber } from "../../../core/order-number.ts";
import { maxPageSize } from "../../../engine/catalogue.ts";
import { keyedActionOf } from "../../../http/admin/keyed-action.ts";
import { userIdFor } from "../../../http/admin/named-people.ts";
import { readCampaign, readItem } from "../../../http/admin/read-campaign.ts";
import { operatorActionOf } from "../../../http/admin/require-operator.ts";
import { resultOf } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import { findOrder } from "../../../http/find-order.ts";
import type { Services } from "../../../http/services.ts";
import { secretDigestOf } from "../../../runtime/secret-text.ts";
import { CampaignParams } from "../../../schemas/campaign.ts";
import { fields, Person, Seconds, text } from "../../../schemas/fields.ts";
import { ItemOut, ItemParams } from "../../../schemas/item.ts";
import { OrderOut, OrderParams } from "../../../schemas/order.ts";
import {
  defaultPageSize,
  PageOf,
  pageQuery,
  shortListQuery,
  toPage,
  toShortPage,
} from "../../../schemas/paging.ts";
import { OptionalKeyHeader } from "../../../schemas/place-order.ts";
import { listStaleBoards, listTaskHistory, listWorkUnder } from "../records.ts";
import { rankBids } from "../rules/bid.ts";
import { taskCommands } from "../rules/commands.ts";
import { endOf, taskOf } from "../rules/task.ts";
import { reviewPrefix, stalePrefix } from "../rules/work.ts";
import { BidOut, presentBid } from "../schemas.ts";
import { findBidsOn } from "../tables/bids.ts";

const tags = ["Tasks"];
const reads = { needs: "orders:read" } as const;
const orderPage = {
  querystring: Type.Object(pageQuery(isOrderNumber)),
  response: { 200: PageOf(OrderOut) },
};
const workLists = [
  ["review-queue", "listReviewQueue", "Submitted work", reviewPrefix],
  ["stale-work", "listStaleWork", "Work that has no deadline and is long unsubmitted", stalePrefix],
] as const;

export function boardRoutes(app: App, services: Services): void {
  const { engine, present } = services;
  const { store, clock } = engine;

  for (const [path, operationId, work, prefix] of workLists) {
    app.get(`/v1/admin/campaigns/:id/${path}`, {
      config: reads,
      schema: {
        ...orderPage,
        operationId,
        tags,
        summary: `${work}, in the order in which it was taken on`,
        params: CampaignParams,
      },
      async handler({ params, query: { cursor: after = "", limit = defaultPageSize } }) {
        const { id } = await readCampaign(engine, params.id);
        const orders = await store.read((session) =>
          listWorkUnder(session, id, prefix, { after, limit: limit + 1 }),
        );
        return toPage(orders, limit, ({ no }) => no, present.order);
      },
    });
  }

  app.get("/v1/admin/stale-work", {
    config: reads,
    schema: {
      operationId: "listStaleBoards",
      tags,
      summary: "The boards that have stale work, and how much: the newest 1,000",
      querystring: shortListQuery,
      response: {
        200: PageOf(
          Type.Object({ campaignId: Type.String(), title: Type.String(), stale: Type.Integer() }),
        ),
      },
    },
    handler: async ({ query }) =>
      toShortPage(await store.read((session) => listStaleBoards(session, maxPageSize)), query),
  });

  app.get("/v1/admin/campaigns/:id/items/:key/history", {
    config: reads,
    schema: {
      ...orderPage,
      operationId: "listTaskHistory",
      tags,
      summary: "Everyone who has held a task, earliest first",
      params: ItemParams,
    },
    async handler({ params, query: { cursor: after = "", limit = defaultPageSize } }) {
      const [{ id }, item] = await readItem(engine, params);
      const orders = await store.read((session) =>
        listTaskHistory(session, id, item, { after, limit: limit + 1 }),
      );
      return toPage(orders, limit, ({ no }) => no, present.order);
    },
  });

  app.get("/v1/admin/campaigns/:id/items/:key/bids", {
    config: reads,
    schema: {
      operationId: "listTaskBids",
      tags,
      summary: "How many have bid for a task, and once bidding is over, the best 1,000 bids",
      params: ItemParams,
      response: {
        200: Type.Object({
          bidders: Type.Integer(),
          sealed: Type.Boolean(),
          bids: Type.Array(BidOut),
        }),
      },
    },
    async handler({ params }) {
      const [board, item] = await readItem(engine, params);
      const bids = rankBids(
        await store.read((session) => findBidsOn(session, board.id, [item.key])),
      );
      const sealed = bids.length > 0 && clock.now() < endOf(board, taskOf(item));
      return {
        bidders: bids.length,
        sealed,
        bids: sealed ? [] : bids.slice(0, 1000).map(presentBid),
      };
    },
  });

  app.post("/v1/admin/campaigns/:id/items/:key/assign", {
    config: { needs: "orders:write" },
    schema: {
      operationId: "assignTask",
      tags,
      summary: "Hold a free place for a worker, who must still accept it",
      params: ItemParams,
      headers: OptionalKeyHeader,
      body: fields({ userId: Person }),
      response: { 201: OrderOut },
    },
    async handler(request, reply) {
      const { params, body, headers } = request;
      const userId = await userIdFor(services, body.userId);
      // Namespaced, so that it cannot collide with the worker's own idempotency keys.
      const key = secretDigestOf(`assignment ${headers["idempotency-key"] ?? randomUUID()}`);
      const input = {
        userId,
        key,
        digest: secretDigestOf(params.key).slice(0, 16),
        item: params.key,
      };
      const order = resultOf(
        await engine.manage(
          params.id,
          taskCommands.assignTask,
          input,
          operatorActionOf(request, params.id, { key: params.key, userId }),
        ),
      );
      return reply.code(201).send(present.order(order));
    },
  });

  app.post("/v1/admin/orders/:no/extend", {
    config: { needs: "orders:write" },
    schema: {
      operationId: "extendOrder",
      tags: ["Orders"],
      summary: "Give a task's holder more time to accept or to submit",
      params: OrderParams,
      headers: OptionalKeyHeader,
      body: fields({ seconds: Seconds }),
      response: { 200: OrderOut },
    },
    async handler(request) {
      const { campaignId, no } = await findOrder(store, request.params.no);
      // The order keeps the key, so that it is checked under the board's lock.
      const { key, ...operatorAction } = keyedActionOf(request, no, request.body);
      const input = { ...request.body, no, key };
      return present.order(
        resultOf(await engine.settle(campaignId, taskCommands.extendTask, input, operatorAction)),
      );
    },
  });

  app.post("/v1/admin/campaigns/:id/items/:key/withdraw", {
    config: { needs: "campaigns:write", alsoNeeds: "orders:write" },
    schema: {
      operationId: "withdrawTask",
      tags,
      summary: "Take a task off the board, and from holders who have not submitted",
      params: ItemParams,
      body: fields({ reason: Type.Optional(text(0, 500)) }),
      response: { 200: ItemOut },
    },
    async handler(request) {
      const { id, key } = request.params;
      const input = { ...request.body, key };
      resultOf(
        await engine.manage(
          id,
          taskCommands.withdrawTask,
          input,
          operatorActionOf(request, id, input),
        ),
      );
      return present.item(...(await readItem(engine, request.params)), true);
    },
  });
}
