import { createTokenMinter, type TokenClaims } from "../../../access/identity/shopper-tokens.ts";
import { rehearsalLifeHours } from "../../../store/discard.ts";
import type { KindRehearsal } from "../../whole-kind.ts";
import type { CampaignInFull } from "../operator-api.ts";
import type { Request } from "./connections.ts";

export type Item = CampaignInFull["items"][number];

export interface Shopper {
  readonly number: number;
  /** The one unit that they came for. */
  readonly item: Item;
  readonly token: string;
}

/** Makes up people who may take part in one copy, and in nothing else that asks for a tag. */
export class Shoppers {
  readonly #copy: CampaignInFull;
  readonly #tag: string;
  readonly #mint: (claims: TokenClaims) => string;
  readonly #rehearsal: KindRehearsal;
  /** For each item, how many units it and those before it have. */
  readonly #unitsUpTo: number[];
  readonly #units: number;
  readonly #stride: number;
  #unit = 0;
  #count = 0;

  constructor(rehearsal: KindRehearsal, copy: CampaignInFull, tag: string, jwtSecret: string) {
    this.#copy = copy;
    this.#tag = tag;
    this.#mint = createTokenMinter(jwtSecret, rehearsalLifeHours * 3600);
    this.#rehearsal = rehearsal;
    let units = 0;
    this.#unitsUpTo = copy.items.map(({ total }) => {
      units += total;
      return units;
    });
    this.#units = Math.max(units, 1);
    this.#stride = strideThrough(this.#units);
  }

  /** Items are wanted in proportion to their stock: each unit once, and then each again. */
  nextItem(): Item {
    this.#unit = (this.#unit + this.#stride) % this.#units;
    const index = this.#unitsUpTo.findIndex((units) => units > this.#unit);
    return this.#copy.items[Math.max(index, 0)] as Item;
  }

  next(item: Item): Shopper {
    const number = ++this.#count;
    return { number, item, token: this.tokenOf(this.#userIdOf(number), item) };
  }

  tokenOf(userId: string, item?: Item): string {
    const { level = 0, tags = [] } = this.#rehearsal.claimsFor?.(this.#copy, item) ?? {};
    return this.#mint({ sub: userId, name: "Rehearsal", level, tags: [this.#tag, ...tags] });
  }

  /** Of one of the first shoppers, whether or not they have come yet. */
  tokenOfNumber(number: number): string {
    return this.tokenOf(this.#userIdOf(number));
  }

  #userIdOf(number: number): string {
    return `rehearsal-${this.#copy.id}-${number}`;
  }
}

/** A step that visits every unit before any twice, and mixes the items meanwhile. */
function strideThrough(units: number): number {
  const divisor = (first: number, second: number): number =>
    second === 0 ? first : divisor(second, first % second);
  let stride = Math.ceil(units * 0.618);
  while (divisor(stride, units) > 1) stride += 1;
  return stride;
}

/** A copy is read only with a token that carries its tag. */
export function get(path: string, shopper: Shopper): Request {
  const headers = { authorization: `Bearer ${shopper.token}`, ...deviceOf(shopper) };
  return { method: "GET", path, headers };
}

export function post(
  path: string,
  bearer: string,
  body: object,
  headers: Record<string, string> = {},
): Request {
  return {
    method: "POST",
    path,
    body: JSON.stringify(body),
    headers: { authorization: `Bearer ${bearer}`, "content-type": "application/json", ...headers },
  };
}

export function deviceOf({ number }: Shopper): Record<string, string> {
  return { "rushgate-device": `rehearsal-${number}` };
}

export const madeUpAddress = { recipient: "Rehearsal", phone: "0", city: "None", street: "None" };
