// The terms of the kinds that sell things. A kind lists the features that it has.

export const features = [
  "fees",
  "shipping",
  "tax",
  "products",
  "priceTypes",
  "rounds",
  "promoCodes",
  "lists",
] as const;
export type Feature = (typeof features)[number];

export interface Fee {
  readonly key: string;
  readonly name: string;
  readonly perOrder?: number;
  readonly perUnit?: number;
  /** Of the subtotal after discounts. */
  readonly ratePpm?: number;
}

export interface ShippingRate {
  readonly price: number;
  readonly perExtraUnit?: number;
  /** A subtotal after discounts. */
  readonly freeFrom?: number | null;
}

/** What it leaves out is as elsewhere. */
export interface ShippingRegion extends Partial<ShippingRate> {
  /** Of provinces, states or countries. */
  readonly names: readonly string[];
  readonly excluded?: boolean;
}

export interface Shipping extends ShippingRate {
  readonly regions?: readonly ShippingRegion[];
}

export interface Tax {
  readonly name: string;
  readonly ratePpm: number;
  readonly included: boolean;
}

export const maxProducts = 100;

export interface Product {
  readonly key: string;
  readonly name: string;
  readonly description?: string;
  readonly perUserLimit?: number | null;
}

export interface Round {
  readonly opensAt: number;
  readonly closesAt: number;
  /** Units, by item key. */
  readonly release: Readonly<Record<string, number>>;
}

export interface BallotTerms {
  readonly entriesCloseAt: number;
  readonly offerSeconds: number;
  /** From the close to the draw, for excluding entries. */
  readonly reviewSeconds: number;
  /** Whether a drand round is mixed into the ranks. */
  readonly beacon: boolean;
}

/** An edit replaces each of these as a whole. */
export interface SellingTerms {
  readonly fees: readonly Fee[];
  readonly shipping: Shipping | null;
  readonly tax: Tax | null;
  readonly products: readonly Product[];
  /** In order of time. */
  readonly rounds: readonly Round[];
  readonly requiresCode: boolean;
  readonly requiresCodeUntil: number | null;
  /** It is in no public list, and open to whoever has its address. */
  readonly unlisted: boolean;
  readonly waitlist: { readonly offerSeconds: number } | null;
  readonly ballot: BallotTerms | null;
  /** Only those who set a reminder by then can order. */
  readonly registration: { readonly closesAt: number } | null;
}

export const noSellingTerms: SellingTerms = {
  fees: [],
  shipping: null,
  tax: null,
  products: [],
  rounds: [],
  requiresCode: false,
  requiresCodeUntil: null,
  unlisted: false,
  waitlist: null,
  ballot: null,
  registration: null,
};

export interface PriceType {
  readonly key: string;
  readonly name: string;
  readonly price: number;
}

/** A host application's own ids. Rushgate only keeps them. */
export type Metadata = Readonly<Record<string, string | number | boolean | null>>;

export interface ItemSellingTerms {
  readonly product?: string | null;
  /** Such as its size and colour, by the option's name. */
  readonly options?: Readonly<Record<string, string>> | null;
  readonly priceTypes?: readonly PriceType[];
  readonly taxRatePpm?: number | null;
  /** Only a code that unlocks it shows it, or lets it be ordered. */
  readonly hidden?: boolean;
  readonly metadata?: Metadata | null;
}

/** The products that these items are variants of. */
export function productsOf(
  { products }: Pick<SellingTerms, "products">,
  items: readonly ItemSellingTerms[],
): Product[] {
  const keys = new Set(items.map(({ product }) => product));
  return products.filter(({ key }) => keys.has(key));
}

/** With the releases of only these items. */
export function roundsFor(
  { rounds }: Pick<SellingTerms, "rounds">,
  items: readonly { readonly key: string }[],
): Round[] {
  const keys = new Set(items.map(({ key }) => key));
  return rounds.map((round) => ({
    ...round,
    release: Object.fromEntries(Object.entries(round.release).filter(([key]) => keys.has(key))),
  }));
}

export const itemSellingFields = [
  "product",
  "options",
  "priceTypes",
  "taxRatePpm",
  "hidden",
  "metadata",
] as const satisfies (keyof ItemSellingTerms)[];

/** The feature that each field of a campaign, an item or an order belongs to. Every kind has the others. */
export const featureOfField: Readonly<Record<string, Feature>> = {
  fees: "fees",
  shipping: "shipping",
  tax: "tax",
  taxRatePpm: "tax",
  products: "products",
  product: "products",
  options: "products",
  priceTypes: "priceTypes",
  rounds: "rounds",
  requiresCode: "promoCodes",
  requiresCodeUntil: "promoCodes",
  hidden: "promoCodes",
  promoCode: "promoCodes",
  waitlist: "lists",
  ballot: "lists",
  registration: "lists",
};
