import { isDeepStrictEqual } from "node:util";

/**
 * Copies an OpenAPI document, with each schema that has a `title` moved to its components. Routes
 * keep their schemas whole, so that validating and serialising follow no references.
 */
export function nameSchemas<Document extends { components?: object }>(whole: Document): Document {
  const schemas = new Map<string, object>();
  // A reviver is given the innermost values first.
  const document: Document = JSON.parse(JSON.stringify(whole), (_key, value) => {
    if (typeof value?.title !== "string" || !(value.type ?? value.oneOf)) return value;
    const { title } = value;
    const isNullable = Array.isArray(value.type);
    const schema = isNullable ? { ...value, type: value.type[0] } : value;
    if (!isDeepStrictEqual(schemas.get(title) ?? schema, schema))
      throw new Error(`Two different schemas are named ${title}.`);
    schemas.set(title, schema);
    const reference = { $ref: `#/components/schemas/${title}` };
    return isNullable ? { anyOf: [reference, { type: "null" }] } : reference;
  });
  const sorted = [...schemas].sort(([one], [other]) => (one < other ? -1 : 1));
  return {
    ...document,
    components: { ...document.components, schemas: Object.fromEntries(sorted) },
  };
}
