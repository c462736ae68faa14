import type Type from "typebox";
import type { Static } from "typebox";
import type { Journal } from "../../core/journal.ts";
import type { State } from "../../core/rule.ts";
import type { Grant } from "./rules/grant-chances.ts";
import type { Draw } from "./rules/make-draw.ts";
import type { Award, Prize } from "./rules/prize.ts";
import type { Publication } from "./rules/terms.ts";
import type { drawRules } from "./schemas.ts";
export interface DrawTypes {
  readonly rules: Static<Type.TObject<typeof drawRules>>;
  readonly details: { readonly publication?: Publication };
  readonly item: Partial<Prize>;
  readonly order: { readonly award?: Award };
  readonly tables: {
    readonly draws: Journal<Draw>;
    readonly grants: Journal<Grant>;
    readonly codes: object;
  };
}

export type DrawState = State<DrawTypes>;
