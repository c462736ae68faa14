import type { FastifySchemaCompiler } from "fastify";
import type { TObject } from "typebox";
import { Compile } from "typebox/compile";
import type { TLocalizedValidationError as ValidationError } from "typebox/error";
import { Settings } from "typebox/system";
import { oncePer } from "../core/once-per.ts";
import { type FieldError, Refused, refuseFields } from "../core/refusal.ts";
import { instantRule } from "../schemas/fields.ts";

Settings.Set({ maxErrors: 100 });

const validatorOf = oncePer((schema: TObject) => Compile(schema));

/** Checks without coercing: the stock converters would take 1.5 for 1, and null for 0. */
export const compileValidator: FastifySchemaCompiler<TObject> = ({ schema, httpPart }) => {
  const validator = validatorOf(schema);
  return (given) => {
    const value = httpPart === "querystring" ? withIntegers(schema, given) : (given ?? {});
    if (validator.Check(value)) return { value };
    return { error: new Refused(refuseFields(nameFields(validator.Errors(value)))) };
  };
};

function withIntegers(schema: TObject, query: Record<string, unknown>): Record<string, unknown> {
  const converted = { ...query };
  for (const [name, property] of Object.entries(schema.properties)) {
    const isInteger = (property as { type?: string }).type === "integer";
    if (isInteger && /^\d+$/.test(String(query[name]))) converted[name] = Number(query[name]);
  }
  return converted;
}

/** One message for each field: the first, which is the most exact. */
function nameFields(errors: ValidationError[]): FieldError[] {
  const messages = new Map<string, string>();
  for (const [path, message] of errors.flatMap(explain)) {
    const field = path
      .replace(/\/(\d+)(?=\/|$)/g, "[$1]")
      .replaceAll("/", ".")
      .replace(/^\./, "");
    if (!messages.has(field)) messages.set(field, message);
  }
  return Array.from(messages, ([field, message]) => ({
    field: field.slice(0, 200) || "body",
    message,
  }));
}

function explain(error: ValidationError): [path: string, message: string][] {
  const path = error.instancePath;
  switch (error.keyword) {
    case "required":
      return error.params.requiredProperties.map((name) => [`${path}/${name}`, "is required"]);
    case "boolean":
      return [[path, "is not a known field"]];
    case "additionalProperties":
      // Each such field has already been reported by itself.
      return [];
    case "enum":
      return [[path, `must be one of ${error.params.allowedValues.join(", ")}`]];
    case "format":
      return [[path, error.params.format === "date-time" ? instantRule : error.message]];
    default:
      return [[path, error.message]];
  }
}
