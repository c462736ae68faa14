import type { Instant } from "../../core/campaign.ts";
import { oncePer } from "../../core/once-per.ts";
import type { Permission } from "../../core/permissions.ts";
import { isRefusal, type Refusal, refuse, refuseField } from "../../core/refusal.ts";
import { ShortCache } from "../../runtime/short-cache.ts";
import { recallKey } from "../../store/operator-keys.ts";
import { logOperatorActions, type OperatorAction } from "../../store/operator-log.ts";
import type { WebhookRow } from "../../store/payment-tables.ts";
import { newRecordId } from "../../store/record-id.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import type { Vault } from "../../store/vault.ts";
import { newWebhookSecret } from "./signature.ts";
import type { Targets } from "./targets.ts";

const maxEndpoints = 20;
const oldSecretMs = 86_400_000;
const purpose = "webhook secret";

export interface EndpointTerms {
  readonly url: string;
  readonly description: string;
  /** Null for every type, those of later versions too. */
  readonly events: readonly string[] | null;
  /** The permissions whose guarded fields it is sent. */
  readonly grants: Partial<Record<Permission, boolean>>;
  readonly disabled: boolean;
}

export interface Endpoint extends EndpointTerms {
  readonly id: string;
  readonly createdAt: Instant;
}

const noSuchEndpoint = refuse("not_found", "There is no such webhook.");

/** Where webhooks go, and the secrets that sign them. */
export class Endpoints {
  readonly #store: Store;
  readonly #vault: Vault;
  readonly #targets: Targets;
  readonly #cache: ShortCache<WebhookRow[]>;
  /** Once for each load of a row, and not for each delivery. */
  readonly #unsealed = oncePer(async ({ sealed_secret, sealed_old_secret }: WebhookRow) => {
    const keyring = await this.#vault.open();
    return [sealed_secret, sealed_old_secret].map(
      (sealed) => sealed && keyring.unseal(purpose, sealed),
    );
  });

  constructor(store: Store, vault: Vault, targets: Targets) {
    this.#store = store;
    this.#vault = vault;
    this.#targets = targets;
    this.#cache = new ShortCache(1, () => store.read(selectAll));
  }

  async list(): Promise<Endpoint[]> {
    return (await this.#store.read(selectAll)).map(toEndpoint);
  }

  /** Half a second behind other nodes at most. */
  async enabled(): Promise<Endpoint[]> {
    return (await this.#cache.get("")).map(toEndpoint).filter(({ disabled }) => !disabled);
  }

  /** The present secret, and for a day after a rotation the one before. */
  async secretsOf(id: string, now: Instant): Promise<string[]> {
    const row = (await this.#cache.get("")).find((each) => each.id === id);
    if (!row) return [];
    const [present, old] = await this.#unsealed(row);
    const isFresh = now < (row.rotated_at ?? 0) + oldSecretMs;
    return [present, isFresh && old].flatMap((secret) => secret || []);
  }

  async create(
    terms: EndpointTerms,
    granted: readonly Permission[],
    operatorAction: OperatorAction,
  ): Promise<(Endpoint & { secret: string }) | Refusal> {
    const refusal = refuseGrants(undefined, terms, granted) ?? (await this.#refuseTarget(terms));
    if (refusal) return refusal;
    const { secret, sealed_secret } = await this.#newSecret();
    return this.#write(async (session, now) => {
      const earlier = await this.#recall(session, operatorAction);
      if (earlier) return earlier;
      if ((await selectAll(session)).length >= maxEndpoints) {
        return refuse("limit_reached", `There can be at most ${maxEndpoints} webhooks.`);
      }
      const row: WebhookRow = {
        id: newRecordId(now),
        ...toColumns(terms, now),
        sealed_secret,
        sealed_old_secret: null,
        rotated_at: null,
        created_at: now,
      };
      await session.insert("webhooks", [row]);
      await logOperatorActions(session, now, [{ ...operatorAction, target: row.id }]);
      return { ...toEndpoint(row), secret };
    });
  }

  /** There is no action when the receiver itself has asked to be disabled. */
  async edit(
    id: string,
    edit: Partial<EndpointTerms>,
    granted: readonly Permission[],
    operatorAction?: OperatorAction,
  ): Promise<Endpoint | Refusal> {
    return (
      (await this.#refuseTarget(edit)) ??
      this.#change(id, operatorAction, (row, now) => {
        const before = toEndpoint(row);
        const after = { ...before, ...edit, grants: { ...before.grants, ...edit.grants } };
        return refuseGrants(before, after, granted) ?? toColumns(after, now);
      })
    );
  }

  async rotate(
    id: string,
    operatorAction: OperatorAction,
  ): Promise<(Endpoint & { secret: string }) | Refusal> {
    const { secret, sealed_secret } = await this.#newSecret();
    const changed = await this.#change(id, operatorAction, (row, now) => ({
      sealed_secret,
      sealed_old_secret: row.sealed_secret,
      rotated_at: now,
    }));
    // A repeat brings the stored secret, in place of this unused one.
    return "id" in changed ? { secret, ...changed } : changed;
  }

  remove(id: string, operatorAction: OperatorAction): Promise<Endpoint | Refusal> {
    return this.#change(id, operatorAction, () => null);
  }

  /** `change` answers the columns to set, or null to delete the row. */
  #change(
    id: string,
    operatorAction: OperatorAction | undefined,
    change: (row: WebhookRow, now: Instant) => Partial<WebhookRow> | Refusal | null,
  ): Promise<Endpoint | Refusal> {
    return this.#write(async (session, now) => {
      const earlier = await this.#recall(session, operatorAction);
      if (earlier) return earlier;
      const { db, dialect } = session;
      const row = await db
        .selectFrom("webhooks")
        .selectAll()
        .where("id", "=", id)
        .modifyEnd(dialect.forUpdate)
        .executeTakeFirst();
      if (!row) return noSuchEndpoint;
      const columns = change(row, now);
      if (columns && isRefusal(columns)) return columns;
      if (columns) await db.updateTable("webhooks").set(columns).where("id", "=", id).execute();
      else await db.deleteFrom("webhooks").where("id", "=", id).execute();
      await logOperatorActions(session, now, operatorAction ? [operatorAction] : []);
      return toEndpoint({ ...row, ...columns });
    });
  }

  /** The stored answer for a repeat of the action's idempotency key. */
  async #recall(
    session: Session,
    operatorAction: OperatorAction | undefined,
  ): Promise<(Endpoint & { secret: string }) | Refusal | undefined> {
    const earlier = await recallKey(session, operatorAction?.key);
    if (!earlier || isRefusal(earlier)) return earlier;
    const lastSetBy = await session.db
      .selectFrom("operator_log")
      .select("actor_id")
      .where("target", "=", earlier.id)
      .where("action", "in", ["createWebhook", "rotateWebhookSecret"])
      .orderBy("id", "desc")
      .executeTakeFirst();
    if (lastSetBy?.actor_id !== operatorAction?.actor.id)
      return refuse("wrong_state", "That was done, and someone else has since changed the secret.");
    const row = (await selectAll(session)).find(({ id }) => id === earlier.id);
    const secret = row && (await this.#vault.open()).unseal(purpose, row.sealed_secret);
    return row && secret ? { ...toEndpoint(row), secret } : noSuchEndpoint;
  }

  async #write<Result>(work: (session: Session, now: Instant) => Promise<Result>): Promise<Result> {
    const result = await this.#store.sideTransaction(async (session) =>
      work(session, await session.now()),
    );
    this.#cache.clear();
    return result;
  }

  async #refuseTarget({ url }: Partial<EndpointTerms>): Promise<Refusal | undefined> {
    const objection = url && (await this.#targets.objection(url));
    return objection ? refuseField("url", objection) : undefined;
  }

  async #newSecret(): Promise<{ secret: string; sealed_secret: string }> {
    const secret = newWebhookSecret();
    return { secret, sealed_secret: (await this.#vault.open()).seal(purpose, secret) };
  }
}

export function grantedTo({ grants }: EndpointTerms): Permission[] {
  return (Object.keys(grants) as Permission[]).filter((permission) => grants[permission]);
}

/** Sending guarded fields to a new URL reveals them, so it needs the permission to read them. */
function refuseGrants(
  before: EndpointTerms | undefined,
  after: EndpointTerms,
  granted: readonly Permission[],
): Refusal | undefined {
  const isAlreadySent = (permission: Permission): boolean =>
    before?.url === after.url && before.grants[permission] === true;
  const lacking = grantedTo(after).find((each) => !isAlreadySent(each) && !granted.includes(each));
  return (
    lacking &&
    refuse("forbidden", `Sending these fields to an address needs the permission ${lacking}.`)
  );
}

function selectAll({ db }: Session): Promise<WebhookRow[]> {
  return db.selectFrom("webhooks").selectAll().orderBy("id").execute();
}

function toColumns(
  terms: EndpointTerms,
  now: Instant,
): Pick<WebhookRow, "url" | "description" | "events" | "grants" | "disabled_at"> {
  const { url, description, events, grants, disabled } = terms;
  return {
    url,
    description,
    events: events && JSON.stringify(events),
    grants: JSON.stringify(grants),
    disabled_at: disabled ? now : null,
  };
}

function toEndpoint(row: WebhookRow): Endpoint {
  const { id, url, description } = row;
  const events = JSON.parse(row.events ?? "null");
  return {
    id,
    url,
    description,
    events,
    grants: JSON.parse(row.grants),
    disabled: row.disabled_at !== null,
    createdAt: row.created_at,
  };
}
