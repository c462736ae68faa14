import type Type from "typebox";
import type { Static } from "typebox";
import type { CampaignState } from "../../../core/campaign-state.ts";
import type { Item } from "../../../core/item.ts";
import type { ItemQuery } from "../../../engine/engine-kind.ts";
import { inOrderOf } from "../../../store/campaign-rows.ts";
import { toItem } from "../../../store/items.ts";
import type { KindTable } from "../../../store/kind-table.ts";
import { inPages } from "../../../store/page.ts";
import type { Session } from "../../../store/session.ts";
import type { ItemRow, Tables } from "../../../store/tables.ts";
import { hallTags, leftOverTag } from "../rules/task.ts";
import type { adminHallFilters, hallFilters } from "../schemas.ts";

declare module "../../../store/tables.ts" {
  interface Tables {
    hall: { campaign_id: string; tag: string; position: number; item_key: string };
  }
}

export const hallTable: KindTable = {
  name: "hall",
  create: () => ({}),
  write: (session, _rows, state) => writeHall(session, state),
  usersWithResult: null,
  purge: inOrderOf("hall", "tag", ""),
};

/** Open tasks, newest first. */
export async function listHall(
  session: Session,
  campaignId: string,
  { filters, cursor: before = Number.MAX_SAFE_INTEGER, limit }: ItemQuery,
): Promise<Item[]> {
  const { only, tag = only === "left_over" ? leftOverTag : "" }: HallFilters = filters;
  const rows = await session.prepared(
    `list ${limit} of a hall`,
    [campaignId, tag, before],
    (campaignId, tag, before) =>
      session.dialect.joinByKey<ItemRow>(
        session.db
          .selectFrom("hall")
          .select("item_key")
          .where("campaign_id", "=", campaignId)
          .where("tag", "=", tag)
          .where("position", "<", before)
          .orderBy("position", "desc")
          .limit(limit),
        { table: "items", within: { campaign_id: campaignId }, column: "item_key" },
      ),
  );
  return rows.map(toItem).sort((first, second) => second.position - first.position);
}

export function allOfHall({ db }: Session, campaignId: string): AsyncGenerator<Tables["hall"][]> {
  return inPages<Tables["hall"]>(
    async (last, limit) => {
      const select = db.selectFrom("hall").selectAll().where("campaign_id", "=", campaignId);
      const rest = await select
        .where("tag", "=", last?.tag ?? "")
        .where("position", ">", last?.position ?? 0)
        .orderBy("position")
        .limit(limit)
        .execute();
      const later = select
        .where("tag", ">", last?.tag ?? "")
        .orderBy("tag")
        .orderBy("position");
      return [...rest, ...(await later.limit(limit - rest.length).execute())];
    },
    { rowsPerPage: 5000 },
  );
}

/** The hall is derived from the tasks, in the commit that changes them. */
async function writeHall(
  session: Session,
  { campaign, changedItems, items, newLedgerEntries }: CampaignState,
): Promise<void> {
  const added: Tables["hall"][] = [];
  const goneByTag = new Map<string, number[]>();
  // Counters that were wrong do not tell what the hall has, so a repair lists its tasks anew.
  const isRepair = newLedgerEntries.some(({ reason }) => reason === "repair");
  for (const [key, before] of changedItems) {
    const after = items.find(key);
    const [was, is] = [
      hallTags(isRepair && before ? { ...before, available: 1 } : before),
      hallTags(after),
    ];
    // A draft's task can be removed and posted again in one batch.
    const kept =
      !isRepair && before?.position === after?.position
        ? was.filter((tag) => is.includes(tag))
        : [];
    for (const tag of is) {
      if (after && !kept.includes(tag))
        added.push({ campaign_id: campaign.id, tag, position: after.position, item_key: key });
    }
    for (const tag of was) {
      if (before && !kept.includes(tag))
        goneByTag.set(tag, [...(goneByTag.get(tag) ?? []), before.position]);
    }
  }
  for (const [tag, positions] of goneByTag) {
    const keys = {
      table: "hall",
      within: { campaign_id: campaign.id, tag },
      column: "position",
      values: positions,
    };
    await session.db.deleteFrom("hall").where(session.dialect.hasKey(keys)).execute();
  }
  await session.insert("hall", added);
}

type HallFilters = Static<Type.TObject<typeof hallFilters & typeof adminHallFilters>>;
