import { isRefusal, type Refusal, refuseField } from "../core/refusal.ts";
import { ByteCache, mebibyte } from "../runtime/byte-cache.ts";
import { SignedIds } from "../runtime/signed-ids.ts";
import { logOperatorActions, type OperatorAction } from "./operator-log.ts";
import type { Session } from "./session.ts";
import type { Store } from "./store.ts";
import { clearUnusedMarks } from "./unused.ts";

export const maxPictureBytes = 2 * mebibyte;

// SVG is left out because it can carry script.
export const pictureTypes = ["image/jpeg", "image/png", "image/webp", "image/gif"];

export interface Picture {
  readonly contentType: string;
  readonly bytes: Buffer;
}

/** Pictures live in the database, so that every node can serve them and one backup has them. */
export class Pictures {
  readonly ids: SignedIds;
  readonly #store: Store;
  readonly #public: ByteCache<string, Picture>;

  constructor(store: Store, installationId: string) {
    this.#store = store;
    this.ids = new SignedIds(`${installationId} pictures`);
    this.#public = new ByteCache(64, {
      // So that a deleted picture goes from every node.
      ttl: 60_000,
      ignoreFetchAbort: true,
      fetchMethod: (id) =>
        store.sideRead(async (session) =>
          (await publicAmong(session, [id])).length > 0 ? readPicture(session, id) : undefined,
        ),
    });
  }

  /** Stores a picture that anyone may see. */
  async add(bytes: Buffer, operatorAction: OperatorAction): Promise<{ id: string } | Refusal> {
    const picture = await recognise(bytes);
    if (isRefusal(picture)) return picture;
    const id = this.ids.issue();
    await this.#store.sideTransaction(async (session) => {
      const now = await insertPicture(session, id, picture);
      await logOperatorActions(session, now, [{ ...operatorAction, target: id }]);
    });
    return { id };
  }

  async findPublic(id: string): Promise<Picture | undefined> {
    return this.ids.isOurs(id) ? this.#public.fetch(id) : undefined;
  }

  /** Returns the ids that are public pictures, and keeps the sweep from deleting them for a day. */
  async keepPublic(ids: readonly string[]): Promise<string[]> {
    const ours = [...new Set(ids)].filter((id) => this.ids.isOurs(id));
    if (ours.length === 0) return [];
    return this.#store.sideTransaction(async (session) => {
      await clearUnusedMarks(session, "pictures", ours);
      return publicAmong(session, ours);
    });
  }
}

/** The type is read from the bytes, whatever the sender called it. */
export async function recognise(bytes: Buffer): Promise<Picture | Refusal> {
  const { fileTypeFromBuffer } = await import("file-type");
  const detected = await fileTypeFromBuffer(bytes).catch(() => undefined);
  const contentType = detected?.mime.replace("apng", "png") ?? "";
  return pictureTypes.includes(contentType)
    ? { contentType, bytes }
    : refuseField("body", "must be a JPEG, PNG, WebP or GIF picture");
}

/** Returns the time at which it was stored. */
export async function insertPicture(
  session: Session,
  id: string,
  { contentType, bytes }: Picture,
): Promise<number> {
  const now = await session.now();
  const row = { id, content_type: contentType, bytes, created_at: now };
  await session.db.insertInto("pictures").values(row).execute();
  return now;
}

export function readPicture({ db }: Session, id: string): Promise<Picture | undefined> {
  return db
    .selectFrom("pictures")
    .select(["content_type as contentType", "bytes"])
    .where("id", "=", id)
    .executeTakeFirst();
}

async function publicAmong({ db, dialect }: Session, ids: readonly string[]): Promise<string[]> {
  const rows = await db
    .selectFrom("pictures")
    .select("id")
    .where(dialect.isOneOf("id", ids))
    .where(({ exists, not, selectFrom }) =>
      not(
        exists(
          selectFrom("work_pictures")
            .select("picture_id")
            .whereRef("picture_id", "=", "pictures.id")
            .where("is_private", "=", 1),
        ),
      ),
    )
    .execute();
  return rows.map(({ id }) => id);
}
