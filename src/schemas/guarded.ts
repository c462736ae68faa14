import type { TSchema } from "typebox";
import { oncePer } from "../core/once-per.ts";
import type { Permission } from "../core/permissions.ts";

const keyword = "x-needs-permission";

interface Shape {
  readonly [keyword]?: Permission;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly items?: Shape;
  readonly anyOf?: readonly Shape[];
  readonly allOf?: readonly Shape[];
}

interface GuardedField {
  /** Names of fields. Lists on the way are not named. */
  readonly path: readonly string[];
  readonly needs: Permission;
}

/** Copies a value without the fields that the reader lacks the permission for. */
export type Redactor = <Value>(value: Value, granted: readonly Permission[]) => Value;

/** Marks an optional field that operators, keys and webhooks get only with this permission. */
export function guarded<Schema extends TSchema>(needs: Permission, schema: Schema): Schema {
  return Object.assign(schema, { [keyword]: needs });
}

export function redactorOf(schema: object): Redactor {
  const fields = guardedFields(schema);
  return (value, granted) =>
    fields
      .filter(({ needs }) => !granted.includes(needs))
      .reduce((rest, { path }) => without(rest, path) as typeof value, value);
}

const guardedFields = oncePer((shape: Shape): GuardedField[] => {
  const { [keyword]: needs, properties = {}, items, anyOf = [], allOf = [] } = shape;
  if (needs) return [{ path: [], needs }];
  return [
    ...Object.entries(properties).flatMap(([name, field]) =>
      guardedFields(field).map((inner) => ({ ...inner, path: [name, ...inner.path] })),
    ),
    ...[items ?? [], anyOf, allOf].flat().flatMap(guardedFields),
  ];
});

function without(value: unknown, path: readonly string[]): unknown {
  const [name = "", ...deeper] = path;
  if (Array.isArray(value)) return value.map((each) => without(each, path));
  if (typeof value !== "object" || value === null || !(name in value)) return value;
  const fields = value as Record<string, unknown>;
  return { ...fields, [name]: deeper.length > 0 ? without(fields[name], deeper) : undefined };
}
