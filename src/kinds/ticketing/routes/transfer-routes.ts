import Type from "typebox";
import type { Campaign } from "../../../core/campaign.ts";
import type { Order } from "../../../core/order.ts";
import { Refused } from "../../../core/refusal.ts";
import type { Engine } from "../../../engine/engine.ts";
import { found, resultOf, sendKeyed } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import { findOrder, lookUpOrder } from "../../../http/find-order.ts";
import { requireKind } from "../../../http/require-kind.ts";
import type { Services } from "../../../http/services.ts";
import { visitorOf } from "../../../http/visitor.ts";
import { fields, text } from "../../../schemas/fields.ts";
import { OrderParams } from "../../../schemas/order.ts";
import { PageOf, shortListQuery, toShortPage } from "../../../schemas/paging.ts";
import { buyerNameOf, KeyHeader, PendingOut } from "../../../schemas/place-order.ts";
import { digestOf } from "../../../schemas/request-digest.ts";
import { findOrders } from "../../../store/orders.ts";
import { sealHolders } from "../read-order.ts";
import { ticketingCommands, ticketingRulebook } from "../rules/commands.ts";
import { ticketsOwnedBy } from "../rules/owners.ts";
import { maxParty } from "../rules/seat-finder.ts";
import { findTransfer, type InOrder, placesIn, readToken, transfersOf } from "../rules/transfer.ts";
import { HoldersIn } from "../schemas/tickets.ts";
import {
  presentPreview,
  presentReceived,
  presentTransfer,
  ReceivedOut,
  TransferOut,
  TransferPreviewOut,
} from "../schemas/transfers.ts";
import { receiptTable } from "../tables/receipts.ts";

const tags = ["Ticketing"];
const path = "/v1/orders/:no/transfers";
const token = text(1, 200, { description: "From the link." });
const latestReceipts = 500;

/** Someone can see what a link offers before they sign in. */
export function transferPreviewRoute(app: App, { engine }: Services): void {
  app.post("/v1/transfers/preview", {
    schema: {
      operationId: "previewTransfer",
      tags,
      summary: "What a transfer offers. It is a POST to keep the token out of URLs",
      body: fields({ token }),
      response: { 200: TransferPreviewOut },
    },
    async handler({ body }) {
      const offer = await readOffer(engine, body.token);
      return presentPreview(await performanceOf(engine, offer.order), engine.clock.now(), offer);
    },
  });
}

export function transferRoutes(app: App, { engine, vault, admissionControl }: Services): void {
  const { store, clock } = engine;

  app.post(path, {
    schema: {
      operationId: "offerTickets",
      tags,
      summary: "Make a link that gives some of one's tickets to whoever accepts it",
      description: "For whoever owns the tickets now, which need not be who paid for them.",
      params: OrderParams,
      headers: KeyHeader,
      body: fields({
        tickets: Type.Array(text(1, 64), {
          minItems: 1,
          maxItems: maxParty,
          description: "By code or by id.",
        }),
      }),
      response: { 201: TransferOut, 202: PendingOut },
    },
    async handler(request, reply) {
      const { params, headers, body, shopper } = request;
      const { order, campaign } = await readShare(engine, params.no, shopper.userId);
      const blocked = admissionControl.refuseBlocked(visitorOf(request));
      if (blocked) throw new Refused(blocked);
      const outcome = engine.ask(campaign.id, ticketingCommands.offerTickets, {
        ...{ no: order.no, userId: shopper.userId, tickets: body.tickets },
        key: headers["idempotency-key"],
        digest: digestOf(JSON.stringify(body.tickets.toSorted())),
      });
      sendKeyed(reply, outcome, (offer) => presentTransfer(campaign, clock.now(), offer));
      return reply;
    },
  });

  app.get(path, {
    schema: {
      operationId: "listMyTransfers",
      tags,
      summary: "The transfers that the shopper has offered from an order, newest first",
      params: OrderParams,
      querystring: shortListQuery,
      response: { 200: PageOf(TransferOut) },
    },
    async handler({ params, query, shopper }) {
      const { order, campaign } = await readShare(engine, params.no, shopper.userId);
      const own = transfersOf(order)
        .filter(({ userId }) => userId === shopper.userId)
        .map((transfer) => presentTransfer(campaign, clock.now(), { order, transfer }));
      return toShortPage(own.reverse(), query);
    },
  });

  app.delete(`${path}/:transferId`, {
    schema: {
      operationId: "withdrawTransfer",
      tags,
      summary: "Take a link back, unless it has been accepted",
      params: Type.Object({ ...OrderParams.properties, transferId: text(1, 64) }),
      response: { 200: TransferOut },
    },
    async handler({ params: { no, transferId: id }, shopper: { userId } }) {
      const { campaign } = await readShare(engine, no, userId);
      const asked = engine.ask(campaign.id, ticketingCommands.withdrawTransfer, { no, id, userId });
      return presentTransfer(campaign, clock.now(), resultOf(await asked));
    },
  });

  app.post("/v1/transfers/accept", {
    schema: {
      operationId: "acceptTransfer",
      tags,
      summary: "Take the tickets of a transfer. Their old codes stop working",
      headers: KeyHeader,
      body: fields({ token, holders: Type.Optional(HoldersIn) }),
      response: { 201: ReceivedOut, 202: PendingOut },
    },
    async handler(request, reply) {
      const { headers, body, shopper } = request;
      const { userId, contact } = shopper;
      const { order, transfer } = await readOffer(engine, body.token);
      const blocked = admissionControl.refuseBlocked(visitorOf(request));
      // Someone who was blocked after accepting can still repeat the request.
      if (blocked && !transfer.end) throw new Refused(blocked);
      const campaign = await performanceOf(engine, order);
      const holders = await sealHolders(vault, campaign.id, body);
      const meaning = [order.no, transfer.id, holders?.map(({ name, digest }) => [name, digest])];
      const outcome = engine.ask(campaign.id, ticketingCommands.acceptTransfer, {
        ...{ no: order.no, secret: transfer.secret, userId, contact, holders },
        name: buyerNameOf(shopper),
        key: headers["idempotency-key"],
        digest: digestOf(JSON.stringify(meaning)),
      });
      sendKeyed(reply, outcome, (accepted) => {
        // By the time of a repeat, some may have been passed on or refunded.
        const owned = ticketsOwnedBy(accepted.order, userId);
        const places = placesIn(accepted).filter((place) => owned.includes(place));
        return presentReceived(campaign, accepted.order, places);
      });
      return reply;
    },
  });

  app.get("/v1/tickets/received", {
    schema: {
      operationId: "listReceivedTickets",
      tags,
      summary: "The valid tickets that the shopper was given, latest first",
      description: `It covers their last ${latestReceipts} transfers.`,
      querystring: shortListQuery,
      response: { 200: PageOf(ReceivedOut) },
    },
    async handler({ query, shopper: { userId } }) {
      const orders = await store.sideRead(async (session) => {
        const receipts = await receiptTable.listOf(session, userId, latestReceipts);
        const numbers = [...new Set(receipts.map(({ orderNo }) => orderNo))];
        const all = await findOrders(session, numbers);
        return all.sort((first, second) => numbers.indexOf(first.no) - numbers.indexOf(second.no));
      });
      const { data, nextCursor } = toShortPage(
        orders.filter((order) => order.userId !== userId && ticketsOwnedBy(order, userId).length),
        query,
      );
      const shown = data.map(async (order) =>
        presentReceived(await performanceOf(engine, order), order, ticketsOwnedBy(order, userId)),
      );
      return { data: await Promise.all(shown), nextCursor };
    },
  });
}

async function performanceOf({ catalogue }: Engine, { campaignId }: Order): Promise<Campaign> {
  return requireKind(ticketingRulebook, await catalogue.campaign(campaignId));
}

/** An order that this person paid for, or has ever accepted tickets from. */
async function readShare(
  engine: Engine,
  no: string,
  userId: string,
): Promise<{ order: Order; campaign: Campaign }> {
  const any = await findOrder(engine.store, no);
  const hasShare =
    any.userId === userId ||
    transfersOf(any).some(({ end }) => end?.status === "accepted" && end.userId === userId);
  const order = found(hasShare ? any : undefined, "order");
  return { order, campaign: await performanceOf(engine, order) };
}

async function readOffer({ store }: Engine, token: string): Promise<InOrder> {
  const { no, secret } = readToken(token);
  const order = await lookUpOrder(store, no);
  return found(order && findTransfer(order, secret), "transfer");
}
