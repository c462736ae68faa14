import { once } from "node:events";
import { LRUCache } from "lru-cache";
import type { Pictures } from "../../store/pictures.ts";
import type { Profile, ShopProfile } from "../../store/shop-profile.ts";
import type { Logo } from "./logo.ts";
import type { Printer } from "./printer.ts";

/** How the shop looks in mails and PDFs. */
export interface Brand extends Pick<Profile, "name" | "colour" | "contact" | "seller"> {
  readonly logo: Logo | undefined;
}

export class Branding {
  readonly #profile: ShopProfile;
  readonly #logos: LRUCache<string, { logo: Logo | undefined }>;

  constructor(profile: ShopProfile, pictures: Pictures, printer: Printer) {
    this.#profile = profile;
    this.#logos = new LRUCache({
      max: 2,
      ignoreFetchAbort: true,
      async fetchMethod(id) {
        const picture = await pictures.findPublic(id);
        return { logo: picture && (await printer.logo(picture.bytes)) };
      },
    });
  }

  /** A logo is prepared at its first use. Whoever cannot wait that long goes without it. */
  async get(patienceMs?: number): Promise<Brand> {
    const { name, colour, contact, seller, logo: id } = await this.#profile.get();
    const brand = { name, colour, contact, seller, logo: undefined };
    if (id === null) return brand;
    const prepared = this.#logos.fetch(id);
    if (patienceMs === undefined || this.#logos.has(id)) return { ...brand, ...(await prepared) };
    const late = once(AbortSignal.timeout(patienceMs), "abort").then(() => undefined);
    return { ...brand, ...(await Promise.race([prepared, late]).catch(() => undefined)) };
  }
}
