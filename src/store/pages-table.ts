import { Pages } from "../core/kind-rows.ts";
import type { KindTable } from "./kind-table.ts";
import type { Session } from "./session.ts";

/** Lets rules read runs of rows, which they change through another table if at all. */
export function pagesTable<Query extends object, Row>(
  name: string,
  read: (session: Session, campaignId: string, query: Query) => Promise<Row[]>,
): KindTable<Pages<Query, Row>> {
  return {
    name: null,
    create: () => new Pages(name),
    async load(session, pages, { id }) {
      const queries = pages.takeWanted();
      await session.together(
        ...queries.map(
          (query) => async () => pages.set(query, await read(session, id, JSON.parse(query))),
        ),
      );
      return queries.length > 0;
    },
    usersWithResult: null,
    purge: null,
  };
}
