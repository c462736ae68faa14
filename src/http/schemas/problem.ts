import Type from "typebox";
import { refusalCodes } from "../../domain/refusal.ts";
import { choice } from "./fields.ts";

export const Problem = Type.Object({
  type: Type.String(),
  title: Type.String(),
  status: Type.Integer(),
  code: choice([...refusalCodes, "internal_error"]),
  detail: Type.String(),
  item: Type.Optional(Type.String({ description: "The item that is short or limited." })),
  errors: Type.Optional(Type.Array(Type.Object({ field: Type.String(), message: Type.String() }))),
});
