import type { Instant } from "../../core/campaign.ts";
import { type Role, sharedRoles } from "../../core/permissions.ts";
import { type Refusal, refuse, refuseField } from "../../core/refusal.ts";
import type { OperatorRow } from "../../store/account-tables.ts";
import { listCampaigns } from "../../store/campaigns.ts";
import { type Actor, logOperatorActions, type OperatorAction } from "../../store/operator-log.ts";
import { newRecordId } from "../../store/record-id.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import { hashPassword } from "./passwords.ts";

export interface Operator {
  readonly id: string;
  readonly username: string;
  readonly name: string;
  readonly role: Role;
  /** The only campaigns that they may work on, or null for all. */
  readonly campaignIds: readonly string[] | null;
  readonly disabled: boolean;
  readonly createdAt: Instant;
}

interface NewOperator
  extends Pick<Operator, "username" | "name" | "role">,
    Partial<Pick<Operator, "campaignIds">> {
  readonly password: string;
}

interface OperatorEdit
  extends Partial<Pick<Operator, "name" | "role" | "campaignIds" | "disabled">> {
  readonly password?: string;
}

const maxOperators = 1000;

/** The people who may sign in to the console. They are disabled, never deleted: the log names them. */
export class Operators {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async list(): Promise<Operator[]> {
    return (await this.#store.sideRead(selectAll)).map(toOperator);
  }

  async isEmpty(): Promise<boolean> {
    const anyone = await this.#store.sideRead(({ db }) =>
      db.selectFrom("operators").select("id").limit(1).executeTakeFirst(),
    );
    return anyone === undefined;
  }

  /** With no action, this is the first owner creating themselves, which works only once. */
  async create(
    { password, ...given }: NewOperator,
    operatorAction?: OperatorAction,
  ): Promise<Operator | Refusal> {
    const username = normaliseUsername(given.username);
    const password_hash = await hashPassword(password);
    return this.#change(async (session, everyone, now) => {
      if (!operatorAction && everyone.length > 0)
        return refuse("wrong_state", "The owner already exists.");
      if (everyone.length >= maxOperators) {
        return refuse("limit_reached", `There can be at most ${maxOperators} operators.`);
      }
      if (everyone.some((other) => other.username === username)) {
        return refuseField("username", "is already taken");
      }
      const { name, role, campaignIds = null } = given;
      const refusal = await refuseCampaigns(session, role, campaignIds);
      if (refusal) return refusal;
      const campaign_ids = campaignIds && JSON.stringify(campaignIds);
      const id = newRecordId(now);
      const row = {
        id,
        username,
        name,
        role,
        campaign_ids,
        password_hash,
        disabled_at: null,
        created_at: now,
      };
      await session.insert("operators", [row]);
      const operator = toOperator(row);
      const done = operatorAction ?? { actor: actorOf(operator), action: "createOwner" };
      await logOperatorActions(session, now, [
        { ...done, target: id, details: { username, role, ...(campaignIds && { campaignIds }) } },
      ]);
      return operator;
    });
  }

  /** A new password, or being disabled, signs the operator out everywhere. */
  async edit(
    id: string,
    { password, ...edit }: OperatorEdit,
    operatorAction: OperatorAction,
  ): Promise<Operator | Refusal> {
    const newHash = password === undefined ? undefined : await hashPassword(password);
    return this.#change(async (session, everyone, now) => {
      const before = everyone.find((operator) => operator.id === id);
      if (!before) return refuse("not_found", "There is no such operator.");
      const { name, role, campaignIds, disabled } = { ...toOperator(before), ...edit };
      const refusal = await refuseCampaigns(session, role, campaignIds, edit.campaignIds ?? []);
      if (refusal) return refusal;
      const password_hash = newHash ?? before.password_hash;
      const fields = {
        name,
        role,
        campaign_ids: campaignIds && JSON.stringify(campaignIds),
        password_hash,
        disabled_at: disabled ? (before.disabled_at ?? now) : null,
      };
      const after = { ...before, ...fields };
      const owners = everyone.filter(isActiveOwner);
      if (owners.length === 1 && owners[0] === before && !isActiveOwner(after)) {
        return refuse("wrong_state", "This is the last owner. Make someone else an owner first.");
      }

      await session.db.updateTable("operators").set(fields).where("id", "=", id).execute();
      if (disabled || newHash) {
        await session.db.deleteFrom("operator_sessions").where("operator_id", "=", id).execute();
      }
      const details = {
        username: before.username,
        ...edit,
        ...(newHash && { password: "changed" }),
      };
      await logOperatorActions(session, now, [{ ...operatorAction, target: id, details }]);
      return toOperator(after);
    });
  }

  #change<Result>(
    work: (session: Session, everyone: OperatorRow[], now: Instant) => Promise<Result>,
  ): Promise<Result> {
    return this.#store.sideTransaction(async (session) => {
      await lockOperators(session);
      return work(session, await selectAll(session), await session.now());
    });
  }
}

/** One lock covers all operators, so that two owners cannot demote each other at once. */
export async function lockOperators({ db, dialect }: Session): Promise<void> {
  await db.selectFrom("installation").select("only_row").modifyEnd(dialect.forUpdate).execute();
}

export function normaliseUsername(typed: string): string {
  return typed.normalize("NFKC").trim().toLowerCase();
}

export function isUsername(typed: string): boolean {
  return /^[\p{L}\p{N}._@+-]{2,64}$/u.test(normaliseUsername(typed));
}

export function actorOf({ id, name, username }: Operator): Actor {
  return { kind: "operator", id, name: `${name} (${username})` };
}

export function toOperator(row: OperatorRow): Operator {
  const { id, username, name, role } = row;
  return {
    id,
    username,
    name,
    role,
    campaignIds: JSON.parse(row.campaign_ids ?? "null"),
    disabled: row.disabled_at !== null,
    createdAt: row.created_at,
  };
}

/** The shared roles reach orders and people across campaigns, so a limit could not hold for them. */
async function refuseCampaigns(
  session: Session,
  role: Role,
  campaignIds: readonly string[] | null,
  given = campaignIds ?? [],
): Promise<Refusal | undefined> {
  if (campaignIds && sharedRoles.some((shared) => shared === role))
    return refuseField("campaignIds", `must be null for the role ${role}`);
  if (given.length === 0) return undefined;
  const known = await listCampaigns(session, { ids: given, limit: given.length });
  const unknown = given.find((id) => !known.some((campaign) => campaign.id === id));
  return unknown === undefined
    ? undefined
    : refuseField("campaignIds", `names no campaign: ${JSON.stringify(unknown)}`);
}

function isActiveOwner({ role, disabled_at }: OperatorRow): boolean {
  return role === "owner" && disabled_at === null;
}

function selectAll({ db }: Session): Promise<OperatorRow[]> {
  return db.selectFrom("operators").selectAll().orderBy("id").execute();
}
