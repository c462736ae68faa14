import { sql } from "kysely";
import type { Instant } from "../../../../core/campaign.ts";
import { newRecordId } from "../../../../store/record-id.ts";
import type { Session } from "../../../../store/session.ts";
import type { Tables } from "../../../../store/tables.ts";
import type { Method, Sale } from "../../rules/box-office/sale.ts";

declare module "../../../../store/tables.ts" {
  interface Tables {
    shifts: {
      id: string;
      cashier_id: string;
      cashier_name: string;
      /** The cashier's id until it ends. It is unique, so nobody has two open shifts. */
      open_for: string | null;
      started_at: number;
      ended_at: number | null;
    };
  }
}

/** One cashier's time at the till, over any number of performances. */
export interface Shift {
  readonly id: string;
  readonly cashierId: string;
  readonly cashierName: string;
  readonly startedAt: Instant;
  readonly endedAt: Instant | null;
}

/** Begins one if need be. It cannot end before the transaction does, so an ended shift gains no sale. */
export async function lockOpenShift(
  session: Session,
  { userId: cashierId, cashierName, paidAt }: Sale,
): Promise<string> {
  const open = session.db
    .selectFrom("shifts")
    .select("id")
    .where("open_for", "=", cashierId)
    .modifyEnd(session.dialect.forUpdate);
  let shift = await open.executeTakeFirst();
  while (!shift) {
    await session.insertUnlessPresent("shifts", "open_for", {
      id: newRecordId(Number(paidAt)),
      cashier_id: cashierId,
      cashier_name: cashierName,
      open_for: cashierId,
      started_at: Number(paidAt),
      ended_at: null,
    });
    shift = await open.executeTakeFirst();
  }
  return shift.id;
}

/** For a transaction that may end it. */
export async function lockShift({ db, dialect }: Session, id: string): Promise<Shift | undefined> {
  const select = db.selectFrom("shifts").selectAll().where("id", "=", id);
  const row = await select.modifyEnd(dialect.forUpdate).executeTakeFirst();
  return row && toShift(row);
}

export async function endShift({ db }: Session, id: string, at: Instant): Promise<void> {
  await db
    .updateTable("shifts")
    .set({ open_for: null, ended_at: at })
    .where("id", "=", id)
    .execute();
}

export async function findOpenShift(
  { db }: Session,
  cashierId: string,
): Promise<Shift | undefined> {
  const select = db.selectFrom("shifts").selectAll().where("open_for", "=", cashierId);
  const row = await select.executeTakeFirst();
  return row && toShift(row);
}

/** Newest first. */
export async function listShifts(
  { db }: Session,
  before: string | undefined,
  limit: number,
): Promise<Shift[]> {
  let select = db.selectFrom("shifts").selectAll();
  if (before !== undefined) select = select.where("id", "<", before);
  return (await select.orderBy("id", "desc").limit(limit).execute()).map(toShift);
}

/** What one shift took in one currency, by one method. */
export interface ShiftSum {
  readonly shiftId: string;
  readonly currency: string;
  readonly method: Method;
  readonly orders: number;
  readonly tickets: number;
  readonly taken: number;
  /** Of those orders, whenever and by whomever. */
  readonly refunded: number;
}

export async function sumShifts(
  { db, dialect }: Session,
  ids: readonly string[],
): Promise<ShiftSum[]> {
  if (ids.length === 0) return [];
  // A refund that names a payment is of money that came online, and never reached the till.
  const { rows } = await sql<ShiftSum>`select shift_id as ${sql.id("shiftId")}, currency, method,
      count(*) as orders, sum(tickets) as tickets, sum(amount) as taken, sum(refunded) as refunded
    from (select shift_id, currency, method, tickets, amount,
        (select coalesce(sum(refunds.amount), 0) from refunds
          where refunds.order_no = box_office_sales.order_no and payment_id is null) as refunded
      from box_office_sales where ${dialect.isOneOf("shift_id", ids)}) as sales
    group by shift_id, currency, method order by currency`.execute(db);
  // Database servers give sums as text.
  return rows.map(({ orders, tickets, taken, refunded, ...group }) => ({
    ...group,
    orders: Number(orders),
    tickets: Number(tickets),
    taken: Number(taken),
    refunded: Number(refunded),
  }));
}

function toShift(row: Tables["shifts"]): Shift {
  return {
    id: row.id,
    cashierId: row.cashier_id,
    cashierName: row.cashier_name,
    startedAt: row.started_at,
    endedAt: row.ended_at,
  };
}
