import Type from "typebox";
import { choice, InstantOut, Money, named, nullable } from "../../../schemas/fields.ts";
import { methods } from "../rules/box-office/sale.ts";

export const TenderOut = Type.Object(
  { method: Type.Optional(choice(methods)), reference: Type.Optional(Type.String()) },
  { description: "For an order that a cashier made. It is empty until they take the money." },
);

const TakenOut = named("ShiftMoney", {
  taken: Money,
  refunded: Type.Integer({ description: "Of these sales, even after the shift has ended." }),
});

export const ShiftOut = named("Shift", {
  id: Type.String(),
  cashier: Type.String({ description: "The name of the operator or key." }),
  startedAt: InstantOut,
  endedAt: nullable(InstantOut),
  totals: Type.Array(
    Type.Object({
      currency: Type.String(),
      orders: Type.Integer(),
      tickets: Type.Integer(),
      cash: TakenOut,
      card: TakenOut,
    }),
    { description: "One for each currency. Refunded orders and tickets stay in the counts." },
  ),
});
