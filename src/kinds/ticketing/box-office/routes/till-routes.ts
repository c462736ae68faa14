import Type, { type Static } from "typebox";
import type { Campaign } from "../../../../core/campaign.ts";
import { operatorActionOf } from "../../../../http/admin/require-operator.ts";
import { found } from "../../../../http/answer.ts";
import type { App } from "../../../../http/create-app.ts";
import type { Services } from "../../../../http/services.ts";
import { choice, iso, isoOrNull, nullable } from "../../../../schemas/fields.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../../../schemas/paging.ts";
import { listCampaigns } from "../../../../store/campaigns.ts";
import { logOperatorActions } from "../../../../store/operator-log.ts";
import { inPages } from "../../../../store/page.ts";
import { isRecordId } from "../../../../store/record-id.ts";
import type { Session } from "../../../../store/session.ts";
import { refuseUnlessSelling } from "../../rules/box-office/hours.ts";
import { PerformanceOut, presentPerformance } from "../../schemas/door.ts";
import { ShiftOut } from "../schemas.ts";
import {
  endShift,
  findOpenShift,
  listShifts,
  lockShift,
  type Shift,
  sumShifts,
} from "../tables/shifts.ts";
import { channels, channelsOf } from "./buyer.ts";
import { cashierIdOf, sells, tags } from "./cashier.ts";

/** A shift is the caller's own, and the list keeps to their performances. */
const config = { ...sells, mindsCampaignIds: true } as const;

type Shown = Static<typeof ShiftOut>;

async function presentShifts(session: Session, shifts: readonly Shift[]): Promise<Shown[]> {
  const sums = await sumShifts(
    session,
    shifts.map(({ id }) => id),
  );
  return shifts.map(({ id, cashierName, startedAt, endedAt }) => {
    const totals = new Map<string, Shown["totals"][number]>();
    for (const { shiftId, currency, method, orders, tickets, taken, refunded } of sums) {
      if (shiftId !== id) continue;
      const none = { taken: 0, refunded: 0 };
      const total = totals.get(currency) ?? { orders: 0, tickets: 0, cash: none, card: none };
      totals.set(currency, {
        ...total,
        currency,
        orders: total.orders + orders,
        tickets: total.tickets + tickets,
        [method]: { taken, refunded },
      });
    }
    const times = { startedAt: iso(startedAt), endedAt: isoOrNull(endedAt) };
    return { id, cashier: cashierName, ...times, totals: [...totals.values()] };
  });
}

/** What is about no one performance: which are on sale, and the shifts. */
export function tillRoutes(app: App, { engine, settings }: Services): void {
  const { store } = engine;

  app.get("/v1/admin/box-office", {
    config,
    schema: {
      operationId: "getTill",
      tags,
      summary: "The caller's open shift, and the contacts that a sale can take",
      response: {
        200: Type.Object({ shift: nullable(ShiftOut), channels: Type.Array(choice(channels)) }),
      },
    },
    handler: (request) =>
      store.read(async (session) => {
        const open = await findOpenShift(session, cashierIdOf(request));
        const [shift = null] = await presentShifts(session, open ? [open] : []);
        return { shift, channels: channelsOf(settings) };
      }),
  });

  app.get("/v1/admin/box-office/performances", {
    config,
    schema: {
      operationId: "listPerformancesOnSale",
      tags,
      summary: "The performances that the box office can sell now, newest first",
      querystring: Type.Object(pageQuery((id) => engine.ids.isOurs(id))),
      response: { 200: PageOf(PerformanceOut) },
    },
    async handler({ query: { cursor, limit = defaultPageSize }, campaignIds: ids }) {
      const now = engine.clock.now();
      const onSale: Campaign[] = [];
      for await (const page of inPages<Campaign>((last, limit) =>
        store.read((session) =>
          listCampaigns(session, { kind: "ticketing", ids, after: last?.id ?? cursor, limit }),
        ),
      )) {
        onSale.push(...page.filter((campaign) => !refuseUnlessSelling(campaign, now)));
        if (onSale.length > limit) break;
      }
      return toPage(onSale, limit, ({ id }) => id, presentPerformance);
    },
  });

  app.get("/v1/admin/box-office/shifts", {
    config: { needs: "orders:read" },
    schema: {
      operationId: "listShifts",
      tags,
      summary: "Every cashier's shifts with their totals, newest first",
      querystring: Type.Object(pageQuery(isRecordId)),
      response: { 200: PageOf(ShiftOut) },
    },
    async handler({ query: { cursor, limit = defaultPageSize } }) {
      const shifts = await store.read(async (session) =>
        presentShifts(session, await listShifts(session, cursor, limit + 1)),
      );
      return toPage(
        shifts,
        limit,
        ({ id }) => id,
        (shift) => shift,
      );
    },
  });

  app.post("/v1/admin/box-office/shifts/:shiftId/end", {
    config,
    schema: {
      operationId: "endShift",
      tags,
      summary: "End the caller's shift, or anyone's with `orders:write`",
      description: "A repeat changes nothing. The cashier's next sale begins a new shift.",
      params: Type.Object({ shiftId: Type.String() }),
      response: { 200: ShiftOut },
    },
    async handler(request) {
      const { shiftId: id } = request.params;
      const mayEnd = ({ cashierId }: Shift): boolean =>
        cashierId === cashierIdOf(request) || request.permissions.includes("orders:write");
      const shown = await store.sideTransaction(async (session) => {
        const shift = isRecordId(id) ? await lockShift(session, id) : undefined;
        if (!shift || !mayEnd(shift)) return [];
        const endedAt = shift.endedAt ?? (await session.now());
        if (shift.endedAt === null) {
          await endShift(session, id, endedAt);
          const action = operatorActionOf(request, id, { cashier: shift.cashierName });
          await logOperatorActions(session, endedAt, [action]);
        }
        return presentShifts(session, [{ ...shift, endedAt }]);
      });
      return found(shown[0], "shift");
    },
  });
}
