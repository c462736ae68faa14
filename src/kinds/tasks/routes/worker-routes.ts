import Type from "typebox";
import type { Order } from "../../../core/order.ts";
import { Refused, refuse } from "../../../core/refusal.ts";
import { accepted, found, resultOf } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import { acceptBytes, pictureUpload } from "../../../http/file-bodies.ts";
import { findOrder } from "../../../http/find-order.ts";
import type { Services } from "../../../http/services.ts";
import { fields, Money, NoFields, orNull, text } from "../../../schemas/fields.ts";
import { ItemOut } from "../../../schemas/item.ts";
import { OrderOut, OrderParams } from "../../../schemas/order.ts";
import { PictureId } from "../../../schemas/shop.ts";
import { findItems } from "../../../store/items.ts";
import { sumEarnings } from "../records.ts";
import { taskCommands } from "../rules/commands.ts";
import { taskKeyOf, unfinishedStatuses, workOf } from "../rules/work.ts";
import { workerPicturesOf } from "../worker-pictures.ts";

const tags = ["Tasks"];
const onOrder = { tags, params: OrderParams, response: { 200: OrderOut } };

export async function workerRoutes(app: App, services: Services): Promise<void> {
  const { engine, present } = services;
  const pictures = workerPicturesOf(services);
  const { store, catalogue } = engine;

  async function findWork(no: string, userId: string): Promise<Order> {
    const order = await findOrder(store, no, userId);
    if (!workOf(order)) throw new Refused(refuse("wrong_state", "This order is not for a task."));
    return order;
  }

  app.post("/v1/orders/:no/accept", {
    schema: {
      ...onOrder,
      operationId: "acceptTask",
      summary: "Take on a task that is held for you",
      body: NoFields,
    },
    async handler({ id: requestId, params, shopper }) {
      const { campaignId, no } = await findWork(params.no, shopper.userId);
      return present.order(
        resultOf(await engine.settle(campaignId, taskCommands.acceptTask, { no }, { requestId })),
      );
    },
  });

  app.post("/v1/orders/:no/submit", {
    schema: {
      ...onOrder,
      operationId: "submitTask",
      summary: "Hand in the work",
      body: fields({
        note: Type.Optional(orNull(text(0, 2000))),
        picture: Type.Optional(orNull(PictureId)),
      }),
    },
    async handler({ id: requestId, params, body, shopper }) {
      const order = await findWork(params.no, shopper.userId);
      const { campaignId, no } = order;
      const refusal =
        typeof body.picture === "string" && (await pictures.attach(body.picture, order));
      if (refusal) throw new Refused(refusal);
      return present.order(
        resultOf(
          await engine.settle(
            campaignId,
            taskCommands.submitTask,
            { no, note: null, picture: null, ...body },
            { requestId },
          ),
        ),
      );
    },
  });

  app.get("/v1/orders/:no/task", {
    schema: {
      ...onOrder,
      operationId: "getMyTask",
      summary: "An order's task, with its private details while you hold it",
      response: { 200: ItemOut },
    },
    async handler({ params, shopper }) {
      const order = await findWork(params.no, shopper.userId);
      const board = found(await catalogue.campaign(order.campaignId), "campaign");
      const [item] = await store.sideRead((session) =>
        findItems(session, board.id, [taskKeyOf(order)]),
      );
      return present.item(board, found(item, "task"), unfinishedStatuses.includes(order.status));
    },
  });

  app.get("/v1/earnings", {
    schema: {
      operationId: "getMyEarnings",
      tags,
      summary: "What your approved tasks come to, on each board",
      querystring: NoFields,
      response: {
        200: Type.Object({
          boards: Type.Array(
            Type.Object({
              campaignId: Type.String(),
              title: Type.String(),
              currency: Type.String(),
              tasks: Type.Integer(),
              amount: Money,
            }),
          ),
        }),
      },
    },
    handler: async ({ shopper }) => ({
      boards: await store.sideRead((session) => sumEarnings(session, shopper.userId)),
    }),
  });

  await app.register(async (scope: App) => {
    acceptBytes(scope);
    scope.post("/v1/orders/:no/pictures", {
      ...pictureUpload.options,
      schema: {
        ...pictureUpload.schema,
        operationId: "uploadWorkPicture",
        tags,
        summary: "Upload a picture to submit: the body is the file's bytes",
        params: OrderParams,
      },
      async handler({ params, body, shopper }, reply) {
        const order = await findWork(params.no, shopper.userId);
        const { status } = order;
        if (status !== "confirmed")
          throw new Refused(
            refuse("wrong_state", `Cannot add a picture to an order that is ${status}.`),
          );
        return reply.code(201).send(accepted(await pictures.add(body ?? Buffer.alloc(0), order)));
      },
    });
  });
}
