import { fileTypeFromBuffer } from "file-type";
import { LRUCache } from "lru-cache";
import { type Refusal, refuseField } from "../domain/refusal.ts";
import { SignedIds } from "../engine/signed-ids.ts";
import { type Deed, logDeeds } from "../store/operator-log.ts";
import type { Store } from "../store/store.ts";

export const maxPictureBytes = 2 * 1024 * 1024;

// SVG is left out because it can carry script.
export const pictureTypes = ["image/jpeg", "image/png", "image/webp", "image/gif"];

interface Picture {
  readonly contentType: string;
  readonly bytes: Buffer;
}

/** Pictures live in the database, so that every node can serve them and one backup has them. */
export class Pictures {
  readonly ids: SignedIds;
  readonly #store: Store;
  readonly #cache: LRUCache<string, Picture>;

  constructor(store: Store, installationId: string) {
    this.#store = store;
    this.ids = new SignedIds(`${installationId} pictures`);
    this.#cache = new LRUCache({
      maxSize: 64 * 1024 * 1024,
      sizeCalculation: ({ bytes }) => bytes.length,
      ignoreFetchAbort: true,
      fetchMethod: (id) =>
        store.read(({ db }) =>
          db
            .selectFrom("pictures")
            .select(["content_type as contentType", "bytes"])
            .where("id", "=", id)
            .executeTakeFirst(),
        ),
    });
  }

  /** The type is read from the bytes, whatever the sender called it. A worker's upload has no deed. */
  async add(bytes: Buffer, deed?: Deed): Promise<{ id: string } | Refusal> {
    const detected = await fileTypeFromBuffer(bytes).catch(() => undefined);
    const type = detected?.mime.replace("apng", "png") ?? "";
    if (!pictureTypes.includes(type)) {
      return refuseField("body", "must be a JPEG, PNG, WebP or GIF picture");
    }
    const id = this.ids.issue();
    await this.#store.sideTransaction(async (session) => {
      const now = await session.now();
      const row = { id, content_type: type, bytes, created_at: now };
      await session.db.insertInto("pictures").values(row).execute();
      if (deed) await logDeeds(session, now, [{ ...deed, target: id }]);
    });
    return { id };
  }

  async find(id: string): Promise<Picture | undefined> {
    return this.ids.isOurs(id) ? this.#cache.fetch(id) : undefined;
  }
}
