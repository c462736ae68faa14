import { Scratch } from "../engine/audit/scratch.ts";
import type { Session } from "../store/session.ts";
import type { Mark } from "./rules/lists/entry.ts";
import { entryTable } from "./tables/entries.ts";

export const maxGroups = 100;
export const maxIdsInGroup = 1000;
export const maxPeopleNamed = 5;

export interface EntryGroup {
  readonly type: Mark[0];
  readonly value: string;
  readonly people: number;
  readonly userIds: string[];
  readonly ids: string[];
}

/** The largest groups of waiting entries in which several people share something. */
export async function findEntryGroups(session: Session, campaignId: string): Promise<EntryGroup[]> {
  const scratch = new Scratch();
  try {
    const seen = scratch.map<{ ids: string[]; userIds: string[]; people: number }>();
    for await (const page of entryTable.all(session, campaignId)) {
      for (const { id, userId, status, marks } of page) {
        for (const mark of status === "waiting" ? marks : []) {
          const group = seen.ensure(JSON.stringify(mark), () => ({
            ids: [],
            userIds: [],
            people: 0,
          }));
          // On a waiting list, one person can wait for several items.
          if (!group.userIds.includes(userId)) group.people += 1;
          if (group.ids.length >= maxIdsInGroup) continue;
          group.ids.push(id);
          group.userIds.push(userId);
        }
      }
    }
    const groups: EntryGroup[] = [];
    const keepLargest = (): EntryGroup[] =>
      groups.sort((first, second) => second.people - first.people).splice(maxGroups);
    await seen.visit(({ ids, userIds: all, people }, mark) => {
      if (people < 2) return;
      const [type, value]: Mark = JSON.parse(mark);
      const userIds = [...new Set(all)].slice(0, maxPeopleNamed);
      if (groups.push({ type, value, people, userIds, ids }) > 2 * maxGroups) keepLargest();
    });
    keepLargest();
    return groups;
  } finally {
    scratch.close();
  }
}
