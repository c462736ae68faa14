import { ShortCache } from "../runtime/short-cache.ts";
import { logOperatorActions, type OperatorAction } from "./operator-log.ts";
import type { Session } from "./session.ts";
import type { Store } from "./store.ts";

/** Whom shoppers buy from, as receipts name them. */
interface Seller {
  readonly name: string;
  readonly address: string;
  readonly taxNumber: string;
  readonly contact: string;
}

/** What the shop says about itself. All of it is plain text. */
export interface Profile {
  readonly name: string;
  readonly logo: string | null;
  /** As `#rrggbb`. */
  readonly colour: string;
  readonly seller: Seller;
  readonly contact: string;
  readonly terms: string;
  readonly privacy: string;
  readonly footer: string;
  readonly icpNumber: string;
}

type ProfileEdit = Partial<Omit<Profile, "seller"> & { readonly seller: Partial<Seller> }>;

const blank: Profile = {
  name: "Rushgate",
  logo: null,
  colour: "#c4291c",
  seller: { name: "", address: "", taxNumber: "", contact: "" },
  contact: "",
  terms: "",
  privacy: "",
  footer: "",
  icpNumber: "",
};

export class ShopProfile {
  readonly #store: Store;
  readonly #cache: ShortCache<Profile>;

  constructor(store: Store) {
    this.#store = store;
    this.#cache = new ShortCache(1, () => store.read((session) => readProfile(session)));
  }

  get(): Promise<Profile> {
    return this.#cache.get("");
  }

  async edit(edit: ProfileEdit, operatorAction: OperatorAction): Promise<Profile> {
    const edited = await this.#store.sideTransaction(async (session) => {
      await session.insertUnlessPresent("shop", "only_row", { only_row: 1, profile: "{}" });
      const stored = await readProfile(session, true);
      const profile = { ...stored, ...edit, seller: { ...stored.seller, ...edit.seller } };
      await session.db
        .updateTable("shop")
        .set({ profile: JSON.stringify(profile) })
        .execute();
      await logOperatorActions(session, await session.now(), [
        { ...operatorAction, details: { fields: Object.keys(edit) } },
      ]);
      return profile;
    });
    this.#cache.clear();
    return edited;
  }
}

export async function readProfile({ db, dialect }: Session, isLocking = false): Promise<Profile> {
  const query = db.selectFrom("shop").select("profile").where("only_row", "=", 1);
  const row = await (isLocking ? query.modifyEnd(dialect.forUpdate) : query).executeTakeFirst();
  return { ...blank, ...JSON.parse(row?.profile ?? "{}") };
}
