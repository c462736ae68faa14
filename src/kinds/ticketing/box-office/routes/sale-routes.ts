import type { FastifyRequest } from "fastify";
import Type, { type Static } from "typebox";
import type { Order } from "../../../../core/order.ts";
import { Refused, refuse, refuseField } from "../../../../core/refusal.ts";
import { noSuchOrder } from "../../../../core/rules/move-order.ts";
import { readRealCampaign } from "../../../../http/admin/read-real-campaign.ts";
import { operatorActionOf } from "../../../../http/admin/require-operator.ts";
import { accepted, resultOf } from "../../../../http/answer.ts";
import type { App } from "../../../../http/create-app.ts";
import type { Services } from "../../../../http/services.ts";
import { secretDigestOf } from "../../../../runtime/secret-text.ts";
import { CampaignParams } from "../../../../schemas/campaign.ts";
import { choice, fields, integer, text } from "../../../../schemas/fields.ts";
import { OrderOut } from "../../../../schemas/order.ts";
import {
  defaultPageSize,
  isPosition,
  PageOf,
  pageQuery,
  toPage,
  toPosition,
} from "../../../../schemas/paging.ts";
import { KeyHeader, OrderIn, orderFields } from "../../../../schemas/place-order.ts";
import { digestOf } from "../../../../schemas/request-digest.ts";
import { logOperatorActions } from "../../../../store/operator-log.ts";
import { findOrders } from "../../../../store/orders.ts";
import { isRecordId } from "../../../../store/record-id.ts";
import { sealHolders, ticketOrderFields, toOrderTickets } from "../../read-order.ts";
import { pdfLanguage, pdfSchema, printTickets, sendPdf } from "../../routes/pdf-routes.ts";
import { boxOfficeCommands } from "../../rules/box-office/commands.ts";
import { methods, tenderOf } from "../../rules/box-office/sale.ts";
import { seatingOf } from "../../seating.ts";
import { findSales, listOpenSales } from "../tables/sales.ts";
import { findOpenShift } from "../tables/shifts.ts";
import { readBuyer } from "./buyer.ts";
import { cashierIdOf, sells, tags } from "./cashier.ts";

const path = "/v1/admin/campaigns/:id/box-office/sales";
const SaleParams = Type.Object({ ...CampaignParams.properties, no: Type.String() });
const aboutSale = { tags, params: SaleParams, response: { 200: OrderOut } };

const SaleIn = fields({
  ...orderFields,
  ...ticketOrderFields,
  promoCode: OrderIn.properties.promoCode,
  name: Type.Optional(text(1, 100, { description: "By which the door can find the buyer." })),
  contact: Type.Optional(
    text(1, 300, { description: "An email address or a mobile number, for the buyer's notices." }),
  ),
});

const PaymentIn = fields({
  method: choice(methods),
  amount: integer(0, Number.MAX_SAFE_INTEGER, { description: "The order's, without any change." }),
  reference: Type.Optional(text(1, 64, { description: "For a card: from the terminal's slip." })),
});

type SaleRequest = Pick<FastifyRequest, "actor"> & { readonly params: Static<typeof SaleParams> };

/** A cashier's own order, until the shift that took its money ends. */
async function readOwnSale({ engine }: Services, request: SaleRequest): Promise<Order> {
  const [{ id, no }, cashierId] = [request.params, cashierIdOf(request)];
  const order = await engine.store.read(async (session) => {
    const [sale] = isRecordId(no) ? await findSales(session, [no]) : [];
    if (sale?.userId !== cashierId || sale.campaignId !== id) return undefined;
    if (sale.shiftId && sale.shiftId !== (await findOpenShift(session, cashierId))?.id)
      return undefined;
    return (await findOrders(session, [no]))[0];
  });
  return accepted(order ?? noSuchOrder);
}

export function saleRoutes(app: App, services: Services): void {
  const { engine, vault, present } = services;
  const seating = seatingOf(engine);

  async function saleOf(request: SaleRequest): Promise<{ id: string; no: string }> {
    const { id } = await readRealCampaign(engine, request.params.id);
    const { no } = request.params;
    if (!isRecordId(no)) throw new Refused(noSuchOrder);
    return { id, no };
  }

  app.post(path, {
    config: sells,
    schema: {
      operationId: "holdSale",
      tags,
      summary: "Hold tickets for a buyer at the counter",
      description: "The order's `amount` is what to ask for. A later change of price leaves it.",
      params: CampaignParams,
      headers: KeyHeader,
      body: SaleIn,
      response: { 201: OrderOut },
    },
    async handler(request, reply) {
      const { name = null, contact, ...body } = request.body;
      const { id } = await readRealCampaign(engine, request.params.id);
      const [userId, key] = [cashierIdOf(request), request.headers["idempotency-key"]];
      // Namespaced, so that it cannot collide with the buyer's own idempotency keys.
      const saleKey = secretDigestOf(`box office ${id} ${userId} ${key}`);
      const buyer = await readBuyer(services, saleKey, name, contact);
      const order = toOrderTickets(buyer, saleKey, body, await sealHolders(vault, id, body));
      const digest = digestOf(JSON.stringify([order.digest, name, buyer.contact]));
      const held = resultOf(
        await engine.manage(
          id,
          boxOfficeCommands.holdSale,
          { userId, key, digest, cashierName: request.actor.name, order },
          operatorActionOf(request, id, { lines: body.lines }),
        ),
      );
      seating.forgetAvailability(id);
      return reply.code(201).send(present.order(held));
    },
  });

  app.get(path, {
    config: sells,
    schema: {
      operationId: "listOwnSales",
      tags,
      summary: "The caller's holds in a performance, and their sales of this shift, newest first",
      params: CampaignParams,
      querystring: Type.Object(pageQuery(isPosition)),
      response: { 200: PageOf(OrderOut) },
    },
    async handler(request) {
      const { cursor, limit = defaultPageSize } = request.query;
      const { id } = await readRealCampaign(engine, request.params.id);
      const orders = await engine.store.read(async (session) => {
        const query = { cashierId: cashierIdOf(request), before: toPosition(cursor) };
        const numbers = await listOpenSales(session, id, { ...query, limit: limit + 1 });
        return findOrders(session, numbers);
      });
      orders.sort((first, second) => second.position - first.position);
      return toPage(orders, limit, ({ position }) => position, present.order);
    },
  });

  app.get(`${path}/:no`, {
    config: sells,
    schema: {
      ...aboutSale,
      operationId: "getOwnSale",
      summary: "One of the caller's sales, until its shift ends",
    },
    handler: async (request) => present.order(await readOwnSale(services, request)),
  });

  app.get(`${path}/:no/tickets.pdf`, {
    config: sells,
    schema: {
      ...pdfSchema,
      tags,
      operationId: "printSale",
      summary: "The tickets and receipt of one of the caller's sales, until its shift ends",
      params: SaleParams,
      querystring: fields({ language: pdfLanguage }),
    },
    async handler(request, reply) {
      const order = await readOwnSale(services, request);
      // One that was paid in another way is in no shift, so it would stay printable for good.
      if (!tenderOf(order)?.method)
        throw new Refused(refuse("wrong_state", "The sale has not been paid at the box office."));
      const pdf = await printTickets(services, order, order.userId, request.query.language);
      await engine.store.sideTransaction((session) =>
        logOperatorActions(session, engine.clock.now(), [operatorActionOf(request, order.no)]),
      );
      return sendPdf(reply, order, pdf);
    },
  });

  app.post(`${path}/:no/pay`, {
    config: sells,
    schema: {
      ...aboutSale,
      operationId: "paySale",
      summary: "Record that the caller took the money for their hold",
      description:
        "A repeat changes nothing. A hold that has run out is confirmed if its places are still free.",
      body: PaymentIn,
    },
    async handler(request) {
      const { body } = request;
      if (body.method === "cash" && body.reference !== undefined)
        throw new Refused(refuseField("reference", "is only for a card"));
      const { id, no } = await saleOf(request);
      const input = { ...body, no, cashierId: cashierIdOf(request) };
      const action = operatorActionOf(request, no, body);
      return present.order(
        resultOf(await engine.settle(id, boxOfficeCommands.paySale, input, action)),
      );
    },
  });

  app.post(`${path}/:no/cancel`, {
    config: sells,
    schema: {
      ...aboutSale,
      operationId: "cancelSale",
      summary: "Let the caller's hold go. A repeat changes nothing",
    },
    async handler(request) {
      const { id, no } = await saleOf(request);
      const input = { no, cashierId: cashierIdOf(request) };
      const order = resultOf(
        await engine.manage(id, boxOfficeCommands.cancelSale, input, operatorActionOf(request, no)),
      );
      seating.forgetAvailability(id);
      return present.order(order);
    },
  });
}
