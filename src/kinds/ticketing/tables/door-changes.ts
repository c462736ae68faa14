import { randomCharacters } from "../../../core/order-number.ts";
import { inOrderOf } from "../../../store/campaign-rows.ts";
import type { KindTable } from "../../../store/kind-table.ts";
import type { Session } from "../../../store/session.ts";
import { placesOf } from "../rules/places.ts";

declare module "../../../store/tables.ts" {
  interface Tables {
    /** One row for each batch that changed tickets. */
    door_changes: {
      campaign_id: string;
      version: number;
      /** A version can be used again after a failover. With this, a gate learns that its list is of another history. */
      stamp: string;
      /** With commas between. */
      order_numbers: string;
    };
  }
}

export const doorChangeTable: KindTable = {
  name: "door_changes",
  usersWithResult: null,
  create: () => ({}),
  async write(session, _rows, { campaign, orders, newOrders, changedOrders, random }) {
    const numbers = [...newOrders, ...changedOrders.keys()].filter((no) => {
      const [before, places] = [changedOrders.get(no), placesOf(orders.get(no))];
      // A shopper can make and withdraw links without end, and that changes no ticket.
      return places.some(({ code }) => code) && (!before || placesOf(before) !== places);
    });
    if (numbers.length === 0) return;
    const { id: campaign_id, version } = campaign;
    const stamp = randomCharacters(random);
    await session.insert("door_changes", [
      { campaign_id, version, stamp, order_numbers: numbers.join() },
    ]);
  },
  purge: inOrderOf("door_changes", "version", 0),
};

const beforeAny = "0.0";
const batchesAtOnce = 200;
const ordersAtOnce = 1000;

export function isDoorCursor(text: string): boolean {
  return /^\d{1,15}\.\w{1,16}$/.test(text);
}

function cursorOf({ version, stamp }: { version: number; stamp: string }): string {
  return `${version}.${stamp}`;
}

export async function latestDoorCursor({ db }: Session, campaignId: string): Promise<string> {
  const latest = await db
    .selectFrom("door_changes")
    .select(["version", "stamp"])
    .where("campaign_id", "=", campaignId)
    .orderBy("version", "desc")
    .limit(1)
    .executeTakeFirst();
  return latest ? cursorOf(latest) : beforeAny;
}

/** The orders that have changed since the cursor. Nothing if the cursor is not of this history. */
export async function readDoorChanges(
  { db }: Session,
  campaignId: string,
  after: string,
): Promise<{ numbers: string[]; cursor: string; hasMore: boolean } | undefined> {
  const rows = await db
    .selectFrom("door_changes")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .where("version", ">=", Number.parseInt(after, 10))
    .orderBy("version")
    .limit(batchesAtOnce)
    .execute();
  const mayHaveMore = rows.length === batchesAtOnce;
  const seen = after === beforeAny ? undefined : rows.shift();
  if ((seen ? cursorOf(seen) : beforeAny) !== after) return undefined;

  const numbers = new Set<string>();
  let cursor = after;
  for (const row of rows) {
    if (numbers.size >= ordersAtOnce) return { numbers: [...numbers], cursor, hasMore: true };
    for (const no of row.order_numbers.split(",")) numbers.add(no);
    cursor = cursorOf(row);
  }
  return { numbers: [...numbers], cursor, hasMore: mayHaveMore };
}
