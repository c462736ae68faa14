import type { Order, Problem, Schema } from "rushgate/client";
import { watch } from "vue";
import { isSameLine } from "../../../../../src/core/stock.ts";
import { client } from "../../../app/client.ts";
import { savedFor, saveFor } from "../../../app/device-memory.ts";
import { userId } from "../../../app/session.ts";
import type { Performance } from "../performance.ts";

export type Received = Schema<"ReceivedTickets">;

/** One person's valid tickets in one order, as the server last gave them. */
export interface SavedTickets extends Omit<Received, "performance"> {
  readonly performance: Performance | undefined;
  readonly isReceived: boolean;
  readonly checkedAt: number;
}

/** Long enough for a festival's pass. */
const keptAfterStartMs = 14 * 86_400_000;

export function savedTickets(): SavedTickets[] {
  return savedFor<SavedTickets[]>(userId.value, "ticketing") ?? [];
}

export function startOfSaved({ performance }: SavedTickets): number {
  return Date.parse(performance?.startsAt ?? "") || Number.MAX_SAFE_INTEGER;
}

function replace(
  owner: string | null,
  isReplaced: (saved: SavedTickets) => boolean,
  fresh: readonly Omit<SavedTickets, "checkedAt">[],
): void {
  // An answer can arrive after its reader has signed out.
  if (owner === null || owner !== userId.value) return;
  const checkedAt = client.clock.now();
  const all = [
    ...savedTickets().filter((saved) => !isReplaced(saved)),
    ...fresh.map(({ tickets, ...rest }) => ({
      ...rest,
      tickets: tickets.map((ticket) => ({ ...ticket, document: null })),
      checkedAt,
    })),
  ].filter(
    (saved) =>
      saved.tickets.length > 0 &&
      !saved.performance?.cancelledAt &&
      startOfSaved(saved) > checkedAt - keptAfterStartMs,
  );
  saveFor(owner, "ticketing", all.length > 0 ? all : undefined);
  // It opens the shop with no connection. Browsers offer workers only over HTTPS.
  if (all.length > 0 && import.meta.env.PROD)
    navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
}

function saveOrder(order: Order, performance: Performance | undefined): void {
  const { no: orderNo, lines } = order;
  const isIt = (saved: SavedTickets): boolean => saved.orderNo === orderNo;
  const tickets = (order.tickets ?? []).map((ticket) => ({
    ...ticket,
    tier: lines.find((line) => isSameLine(line, ticket))?.name ?? ticket.item,
  }));
  performance ??= savedTickets().find(isIt)?.performance;
  replace(order.userId, isIt, [{ orderNo, performance, tickets, isReceived: false }]);
}

/** Saves these orders' tickets now, and whenever they change. */
export function keepSaving(
  orders: () => { order: Order; performance: Performance | undefined }[],
): void {
  watch(
    () => JSON.stringify(orders()),
    () => {
      for (const { order, performance } of orders()) saveOrder(order, performance);
    },
    { immediate: true },
  );
}

/** All of them, since one that is missing from the list is no longer the shopper's. */
export async function readReceived(): Promise<Received[] | Problem> {
  const owner = userId.value;
  const all: Received[] = [];
  for await (const result of client.list("/v1/tickets/received")) {
    if (!result.ok) return result.problem;
    all.push(result.data);
  }
  const fresh = all.map((received) => ({ ...received, isReceived: true }));
  replace(owner, ({ isReceived }) => isReceived, fresh);
  return all;
}
