// A shared schema marks where the kinds add to it, and is filled in when its route is registered.

import Type, { type TProperties } from "typebox";
import type { Kinds } from "../core/kinds.ts";
import { oncePer } from "../core/once-per.ts";
import type { FieldSlot, KindApi, WordSlot } from "./kind-api.ts";

const fieldsMark = "...";
const wordsMark = "x-words-of-kinds";

/** Spread among an object's properties. */
export function kindFields(slot: FieldSlot): Record<never, never> {
  return { [fieldsMark + slot]: Type.Optional(Type.Never()) };
}

export function kindChoice<Word extends string = string>(
  slot: WordSlot,
  shared: readonly NoInfer<Word>[] = [],
): Type.TUnsafe<Word> {
  return Type.Unsafe({ type: "string", enum: shared, [wordsMark]: slot });
}

export function fieldsInSlot(kinds: Kinds<KindApi>, slot: FieldSlot): TProperties {
  return Object.assign({}, ...kinds.all.map(({ fields }) => fields[slot]));
}

/** Makes a function that copies a schema with the kinds' fields and words in place of the marks. */
export function slotFiller(
  kinds: Kinds<KindApi>,
  wordsIn: (slot: WordSlot) => readonly string[] = () => [],
): <Schema>(schema: Schema) => Schema {
  const fillObject = oncePer((schema: Record<string, unknown>): object => {
    // TypeBox keeps its refinements in properties that a spread would lose.
    const copy = Object.defineProperties({}, Object.getOwnPropertyDescriptors(schema));
    const filled: Record<string, unknown> = copy;
    for (const [name, value] of Object.entries(schema)) {
      delete filled[name];
      if (!name.startsWith(fieldsMark)) filled[name] = fill(value);
      else
        Object.assign(
          filled,
          fill(fieldsInSlot(kinds, name.slice(fieldsMark.length) as FieldSlot)),
        );
    }
    if (wordsMark in schema) {
      filled.enum = [
        ...new Set([...wordsIn(schema[wordsMark] as WordSlot), ...(schema.enum as string[])]),
      ];
      delete filled[wordsMark];
    }
    const { properties } = filled as { properties?: TProperties };
    if (
      properties &&
      Object.keys(schema.properties ?? {}).some((name) => name.startsWith(fieldsMark))
    )
      Object.assign(filled, pick(Type.Object(properties), ["required"]));
    return filled;
  });
  function fill<Schema>(schema: Schema): Schema {
    if (Array.isArray(schema)) return schema.map(fill) as Schema;
    return typeof schema === "object" && schema ? (fillObject(schema as never) as Schema) : schema;
  }
  return fill;
}

export function pick(source: object, names: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(source).filter(([name]) => names.includes(name)));
}
