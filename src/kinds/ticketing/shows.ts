import type { Campaign, Instant } from "../../core/campaign.ts";
import type { Item } from "../../core/item.ts";
import { oncePer } from "../../core/once-per.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import type { Engine } from "../../engine/engine.ts";
import { ShortCache } from "../../runtime/short-cache.ts";
import { SignedIds } from "../../runtime/signed-ids.ts";
import { listCampaigns } from "../../store/campaigns.ts";
import { listItems } from "../../store/items.ts";
import { recallKey } from "../../store/operator-keys.ts";
import { logOperatorActions, type OperatorAction } from "../../store/operator-log.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import type { TicketingTypes } from "./types.ts";

interface ShowRow {
  id: string;
  title: string;
  description: string;
  poster: string | null;
  created_at: number;
}

declare module "../../store/tables.ts" {
  interface Tables {
    shows: ShowRow;
  }
}

interface ShowTerms {
  readonly title: string;
  readonly description: string;
  readonly poster: string | null;
}

export interface Show extends ShowTerms {
  readonly id: string;
  readonly createdAt: Instant;
}

export interface Programme extends Show {
  /** By their start. */
  readonly performances: readonly (readonly [Campaign, Item[]])[];
}

const maxPerformances = 200;
const noSuchShow = refuse("not_found", "There is no such show.");

/** A show only groups performances. It has no stock, and so no lock. */
class Shows {
  readonly ids: SignedIds;
  readonly #store: Store;
  readonly #published: ShortCache<Programme | undefined>;

  constructor(store: Store, installationId: string) {
    this.ids = new SignedIds(`shows of ${installationId}`);
    this.#store = store;
    this.#published = new ShortCache(16, async (id) => {
      const programme = await store.sideRead((session) => readProgramme(session, id, false));
      return programme?.performances.length ? programme : undefined;
    });
  }

  /** What the public sees: nothing, until a performance is published. */
  async published(id: string): Promise<Programme | undefined> {
    return this.ids.isOurs(id) ? this.#published.get(id) : undefined;
  }

  async withDrafts(id: string): Promise<Programme | undefined> {
    return this.ids.isOurs(id)
      ? this.#store.read((session) => readProgramme(session, id, true))
      : undefined;
  }

  find(id: string): Promise<Show | undefined> {
    return this.#store.sideRead((session) => findShow(session, id));
  }

  async exists(id: string): Promise<boolean> {
    return (
      this.ids.isOurs(id) &&
      (await this.#store.read((session) => findShow(session, id))) !== undefined
    );
  }

  /** Newest first. */
  list(after: string | undefined, limit: number): Promise<Show[]> {
    return this.#store.read(async (session) => {
      const last = after === undefined ? undefined : await findShow(session, after);
      if (after !== undefined && !last) return [];
      let select = session.db.selectFrom("shows").selectAll();
      if (last) {
        select = select
          .where("created_at", "<=", last.createdAt)
          .where((where) => where("created_at", "<", last.createdAt).or("id", "<", last.id));
      }
      return (
        await select.orderBy("created_at", "desc").orderBy("id", "desc").limit(limit).execute()
      ).map(toShow);
    });
  }

  create(terms: ShowTerms, operatorAction: OperatorAction): Promise<Show | Refusal> {
    return this.#store.sideTransaction(async (session) => {
      const earlier = await recallKey(session, operatorAction.key);
      if (earlier)
        return isRefusal(earlier) ? earlier : ((await findShow(session, earlier.id)) ?? noSuchShow);
      const { title, description, poster } = terms;
      const row = {
        id: this.ids.issue(),
        title,
        description,
        poster,
        created_at: await session.now(),
      };
      await session.insert("shows", [row]);
      await logOperatorActions(session, row.created_at, [{ ...operatorAction, target: row.id }]);
      return toShow(row);
    });
  }

  edit(
    id: string,
    edit: Partial<ShowTerms>,
    operatorAction: OperatorAction,
  ): Promise<Show | Refusal> {
    return this.#change(id, operatorAction, async ({ db }, show) => {
      await db
        .updateTable("shows")
        .set({ id, ...edit })
        .where("id", "=", id)
        .execute();
      return { ...show, ...edit };
    });
  }

  remove(id: string, operatorAction: OperatorAction): Promise<Show | Refusal> {
    return this.#change(id, operatorAction, async (session, show) => {
      if ((await listCampaigns(session, { showId: id, limit: 1 })).length > 0) {
        return refuse("wrong_state", "The show has performances. Move them out of it first.");
      }
      await session.db.deleteFrom("shows").where("id", "=", id).execute();
      return show;
    });
  }

  async #change(
    id: string,
    operatorAction: OperatorAction,
    change: (session: Session, show: Show) => Promise<Show | Refusal>,
  ): Promise<Show | Refusal> {
    if (!this.ids.isOurs(id)) return noSuchShow;
    const result = await this.#store.sideTransaction(async (session) => {
      const show = await findShow(session, id);
      const changed = show ? await change(session, show) : noSuchShow;
      if ("id" in changed) await logOperatorActions(session, await session.now(), [operatorAction]);
      return changed;
    });
    this.#published.drop(id);
    return result;
  }
}

async function findShow({ db }: Session, id: string): Promise<Show | undefined> {
  const row = await db.selectFrom("shows").selectAll().where("id", "=", id).executeTakeFirst();
  return row && toShow(row);
}

async function readProgramme(
  session: Session,
  id: string,
  hasDrafts: boolean,
): Promise<Programme | undefined> {
  const show = await findShow(session, id);
  if (!show) return undefined;
  const startOf = ({ rules, createdAt }: Campaign<TicketingTypes>): number =>
    Date.parse(String(rules.startsAt)) || createdAt;
  const campaigns = (await listCampaigns(session, { showId: id, limit: maxPerformances }))
    .filter(({ status, unlisted }) => hasDrafts || (status !== "draft" && !unlisted))
    .sort((first, second) => startOf(first) - startOf(second));
  const performances: [Campaign, Item[]][] = [];
  for (const campaign of campaigns)
    performances.push([campaign, await listItems(session, campaign.id)]);
  return { ...show, performances };
}

function toShow({ created_at: createdAt, ...row }: ShowRow): Show {
  return { ...row, createdAt };
}

export const showsOf = oncePer(
  ({ store, installationId }: Engine) => new Shows(store, installationId),
);

export async function postersAmong(
  { db, dialect }: Session,
  ids: readonly string[],
): Promise<string[]> {
  const rows = await db
    .selectFrom("shows")
    .select("poster")
    .where(dialect.isOneOf("poster", ids))
    .execute();
  return rows.flatMap(({ poster }) => poster ?? []);
}
