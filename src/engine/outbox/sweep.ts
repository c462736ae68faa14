import type { Instant } from "../../core/campaign.ts";
import { lanes } from "../../core/job.ts";
import { inPages } from "../../store/page.ts";
import { firstRecordIdAt } from "../../store/record-id.ts";
import type { Store } from "../../store/store.ts";

const keptMs = 30 * 86_400_000;

/** Deletes old jobs. One that is still pending stays, unless it is a webhook that nobody took. */
export async function sweepOutbox(store: Store, now: Instant): Promise<void> {
  const pages = inPages<{ id: string; lane: string; status: string }>((last, limit) =>
    store.read(({ db }) =>
      db
        .selectFrom("outbox")
        .select(["id", "lane", "status"])
        .where("id", ">", last?.id ?? "")
        .where("id", "<", firstRecordIdAt(now - keptMs))
        .orderBy("id")
        .limit(limit)
        .execute(),
    ),
  );
  for await (const page of pages) {
    const ids = page
      .filter(({ lane, status }) => status !== "pending" || lane.startsWith(lanes.webhook("")))
      .map(({ id }) => id);
    if (ids.length === 0) continue;
    await store.sideTransaction(({ db, dialect }) =>
      db.deleteFrom("outbox").where(dialect.isOneOf("id", ids)).execute(),
    );
  }
}
