import { oncePer } from "../../core/once-per.ts";
import type { Order } from "../../core/order.ts";
import { isRefusal, type Refusal, refuseField } from "../../core/refusal.ts";
import type { PictureReader } from "../../http/served-kind.ts";
import type { Services } from "../../http/services.ts";
import { mebibyte } from "../../runtime/byte-cache.ts";
import type { SignedIds } from "../../runtime/signed-ids.ts";
import { insertPicture, type Picture, readPicture, recognise } from "../../store/pictures.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import type { Throttle } from "../../store/throttle.ts";
import { clearUnusedMarks } from "../../store/unused.ts";

interface Options {
  readonly store: Store;
  readonly ids: SignedIds;
  readonly throttle: Throttle;
  readonly quotaMib: number;
}

const picturesPerOrder = 30;

const notYours = refuseField("picture", "must be the id of a picture that you uploaded");

/** Proof of work. Each belongs to its uploader, and is tied to the orders it is for. */
class WorkerPictures {
  readonly #options: Options;

  constructor(options: Options) {
    this.#options = options;
  }

  async add(bytes: Buffer, { no, userId }: Order): Promise<{ id: string } | Refusal> {
    const { ids, throttle, quotaMib } = this.#options;
    const picture = await recognise(bytes);
    if (isRefusal(picture)) return picture;
    const whenSpent = (retryAfterSeconds: number): Refusal => ({
      code: "rate_limited",
      detail: `You may upload ${quotaMib} MiB of pictures a day, and ${picturesPerOrder} for one task.`,
      retryAfterSeconds,
    });
    const daily = { perSeconds: 86_400, whenSpent };
    const quota = { attempts: quotaMib * mebibyte, cost: bytes.length };
    const allowances = [
      { ...daily, ...quota, subject: `picture bytes of ${userId}` },
      { ...daily, attempts: picturesPerOrder, subject: `pictures for ${no}` },
    ];
    return throttle.takeFor(allowances, async (session) => {
      const id = ids.issue();
      await insertPicture(session, id, picture);
      const row = { picture_id: id, order_no: no, user_id: userId, is_private: 1 } as const;
      await session.insert("work_pictures", [row]);
      return { id };
    });
  }

  /** Ties the uploader's own picture to the order that is about to be submitted with it. */
  async attach(id: string, { no, userId }: Order): Promise<Refusal | undefined> {
    if (!this.#options.ids.isOurs(id)) return notYours;
    return this.#options.store.sideTransaction(async (session) => {
      await clearUnusedMarks(session, "pictures", [id]);
      const ties = await tiesOf(session, id);
      // A picture whose uploader was not recorded goes to whoever submits it first.
      const own = ties.find(({ user_id }) => user_id === userId || (!user_id && ties.length === 1));
      if (!own) return notYours;
      const row = { ...own, order_no: no, user_id: userId };
      await session.insertUnlessPresent("work_pictures", "order_no", row);
      return undefined;
    });
  }

  /** Finds it only for its uploader, or for an operator who may read all private pictures. */
  async find(id: string, reader: PictureReader): Promise<Picture | undefined> {
    if (!this.#options.ids.isOurs(id)) return undefined;
    return this.#options.store.sideRead(async (session) => {
      const ties = await tiesOf(session, id);
      const mayRead = ties.some(
        ({ user_id }) => reader === "operator" || reader.userId === user_id,
      );
      return mayRead ? readPicture(session, id) : undefined;
    });
  }
}

export const workerPicturesOf = oncePer(
  ({ engine: { store }, throttle, pictures: { ids }, settings }: Services) =>
    new WorkerPictures({ store, throttle, ids, quotaMib: settings.pictureQuotaMib }),
);

function tiesOf({ db }: Session, id: string): Promise<Tables["work_pictures"][]> {
  return db.selectFrom("work_pictures").selectAll().where("picture_id", "=", id).execute();
}
