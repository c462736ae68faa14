import compile, { type AnySchema } from "fast-json-stringify";

type Serializer = (value: unknown) => string;

/** Keyed by the schema's text, since routes spell the same schema in objects of their own. */
const compiled = new Map<string, Serializer>();

/** Compiling is slow, so routes that answer alike share one serializer. */
export function serializerOf(schema: object): Serializer {
  const text = JSON.stringify(schema);
  const serializer = compiled.get(text) ?? compile(schema as AnySchema);
  compiled.set(text, serializer);
  return serializer;
}
