import type { Instant } from "../core/campaign.ts";
import type { OperatorLogRow } from "./account-tables.ts";
import { type OperatorKey, recordKey } from "./operator-keys.ts";
import { newRecordId } from "./record-id.ts";
import type { Session } from "./session.ts";

export interface Actor {
  readonly kind: OperatorLogRow["actor_kind"];
  readonly id: string;
  readonly name: string;
}

/** Something that an operator did. It is written in the transaction that does it. */
export interface OperatorAction {
  readonly actor: Actor;
  /** The route's operationId. */
  readonly action: string;
  /** The id of the campaign, order, operator or key, if there is one. */
  readonly target?: string;
  /** Never a password or a key. */
  readonly details?: object;
  readonly requestId?: string;
  /** Recorded with the log's entry, so that a repeat finds the target. */
  readonly key?: OperatorKey | undefined;
}

export interface LogEntry extends Required<Omit<OperatorAction, "requestId" | "key">> {
  readonly id: string;
  readonly at: Instant;
}

export async function logOperatorActions(
  session: Session,
  at: Instant,
  operatorActions: readonly OperatorAction[],
): Promise<void> {
  for (const { key, target = "" } of operatorActions)
    if (key) await recordKey(session, key, target, at);
  await session.insert(
    "operator_log",
    operatorActions.map(({ actor, action, target = "", details = {} }) => ({
      id: newRecordId(at),
      at,
      actor_kind: actor.kind,
      actor_id: actor.id,
      actor_name: actor.name,
      action,
      target,
      details: JSON.stringify(details),
    })),
  );
}

interface LogQuery {
  readonly before?: string | undefined;
  readonly target?: string | undefined;
  readonly limit: number;
}

/** Newest first. */
export async function listLog(
  { db }: Session,
  { before, target, limit }: LogQuery,
): Promise<LogEntry[]> {
  let select = db.selectFrom("operator_log").selectAll();
  if (before !== undefined) select = select.where("id", "<", before);
  if (target !== undefined) select = select.where("target", "=", target);
  const rows = await select.orderBy("id", "desc").limit(limit).execute();
  return rows.map((row) => ({
    id: row.id,
    at: row.at,
    actor: { kind: row.actor_kind, id: row.actor_id, name: row.actor_name },
    action: row.action,
    target: row.target,
    details: JSON.parse(row.details),
  }));
}
