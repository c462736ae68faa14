import type Type from "typebox";
import type { Static } from "typebox";
import type { Journal } from "../../core/journal.ts";
import type { State } from "../../core/rule.ts";
import type { Bargain, BargainTie, Help, Tally } from "./rules/bargain.ts";
import type { bargainItemFields, bargainRules } from "./schemas.ts";

export interface BargainTypes {
  readonly rules: Static<Type.TObject<typeof bargainRules>>;
  readonly details: { readonly tally?: Tally };
  readonly item: Static<Type.TObject<typeof bargainItemFields>>;
  readonly order: { readonly bargain?: BargainTie };
  readonly tables: {
    /** By id. */
    readonly bargains: Journal<Bargain>;
    /** By `pairKey(bargain id, user id)`. */
    readonly helps: Journal<Help>;
  };
}

export type BargainState = State<BargainTypes>;
