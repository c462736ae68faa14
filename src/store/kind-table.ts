import type { Campaign } from "../core/campaign.ts";
import type { CampaignState } from "../core/campaign-state.ts";
import type { Rulebook } from "../core/kind.ts";
import type { KindTypes } from "../core/kind-types.ts";
import type { Kinds } from "../core/kinds.ts";
import type { DeleteChunk } from "./campaign-rows.ts";
import type { Migration } from "./migrations/schema-editor.ts";
import type { Session } from "./session.ts";
import type { Store } from "./store.ts";
import type { Tables } from "./tables.ts";
import type { Sweep } from "./unused.ts";

/** Declared as a method, so that a kind's table passes for any table. */
type ListUsers<Rows> = { list(rows: Rows): string[] }["list"];

/** One of a kind's own tables. Shared code loads, writes and purges them all through this. */
export interface KindTable<Rows extends object = object> {
  /** Null if batches write nothing to it. */
  readonly name: keyof Tables | null;
  /** What a batch's rules see of it. */
  create(): Rows;
  /** Loads what has been asked for. Says whether there was any. */
  load?(session: Session, rows: Rows, campaign: Campaign): Promise<boolean>;
  /** Tables are written at the same time, so it must not read another. */
  write?(session: Session, rows: Rows, state: CampaignState): Promise<void>;
  /** Hands on what is kept in memory, where a batch goes on after it has written. */
  carryOver?(earlier: Rows, rows: Rows, campaign: Campaign): void;
  /** For what is kept in memory between batches. A batch that fails never gets here. */
  afterCommit?(store: Store, rows: Rows, campaign: Campaign): void;
  /** For a table that stores results by idempotency key, so that the gate lets those users retry. Otherwise null. */
  readonly usersWithResult: ListUsers<Rows> | null;
  /** Deletes one campaign's rows. Null where rows belong to no campaign. */
  readonly purge: DeleteChunk | null;
}

export interface KindStorage<Types extends KindTypes = KindTypes> extends Rulebook<Types> {
  readonly tables: Readonly<Record<string, KindTable>> & {
    readonly [Name in keyof Types["tables"]]: KindTable<Types["tables"][Name] & object>;
  };
  /** Creates the tables of a kind that is not built in. It runs at every start, after the migrations. */
  readonly createTables?: Migration;
  /** Which of these pictures its own rows still show. */
  picturesInUse?(session: Session, ids: readonly string[]): Promise<string[]>;
  /** Deletes its rows that belong to no campaign, once nothing refers to them. */
  sweep?(sweep: Sweep): Promise<void>;
}

/** Each of the kind's tables with the batch's part of it. */
export function tablesOf({ tables }: KindStorage, state: CampaignState): [KindTable, object][] {
  return Object.entries(tables).map(([name, table]) => [table, state.tables[name] as object]);
}

/** A store with the kinds whose rows it holds. An engine is one. */
export interface KindStore<Kind extends KindStorage = KindStorage> {
  readonly store: Store;
  readonly kinds: Kinds<Kind>;
}
