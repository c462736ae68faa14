import type { SchemaEditor } from "./schema-editor.ts";

const staleMs = 86_400_000;

/** A rule that was left out used to mean no limit. Stored campaigns now say so, and keep their terms. */
const statedRules = [
  ["kind = 'draw'", "chancesPerDay", null],
  ["kind = 'bargain'", "helpsPerDay", null],
  ["kind = 'bargain'", "bargainsPerUser", null],
  ["kind = 'tasks'", "coolDown", null],
  [`kind = 'tasks' and rules like '%"mode":"bidding"%'`, "bidsPerDay", null],
  // This one takes nothing from a worker, so stored boards get it too.
  ["kind = 'tasks'", "staleSeconds", staleMs / 1000],
] as const;

/** Limits for each person, timers for stale work, and no limit shown that was never applied. */
export async function stateTerms({ update }: SchemaEditor): Promise<void> {
  for (const [campaigns, name, value] of statedRules) {
    // As text, because the databases share no JSON function.
    await update(
      `update campaigns
      set rules = concat('{"${name}":${value}', case when rules = '{}' then '' else ',' end, substr(rules, 2))
      where ${campaigns} and rules not like '%"${name}":%'`,
    );
  }

  // This may be too early, which is safe: the timer corrects itself when it falls due.
  await update(
    `update orders set due_at = created_at + ${staleMs}
    where campaign_id in (select id from campaigns where kind = 'tasks') and position > 0
      and status = 'confirmed' and due_at is null and details not like '%"staleSince":%'`,
  );

  await update("update campaigns set per_user_limit = null where kind = 'draw'");
  await update(
    `update items set per_user_limit = null
    where campaign_id in (select id from campaigns where kind in ('draw', 'tasks'))
      and per_user_limit is not null`,
  );
}
