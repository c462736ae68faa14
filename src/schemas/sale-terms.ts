import Type from "typebox";
import { InstantIn, integer, orNull } from "./fields.ts";

/** For the kinds that take money. */
export const paymentTerms = {
  unpaidHolds: Type.Optional(
    orNull(integer(1, 1000), {
      description:
        "After this many holds cancelled or lapsed, a person must wait to make another. Null: never. 3 in a new campaign.",
    }),
  ),
  shopperRefunds: Type.Optional(
    Type.Boolean({ description: "Shoppers may refund their own confirmed orders." }),
  ),
  shopperRefundsUntil: Type.Optional(
    orNull(InstantIn, { description: "The last time for that. Null: none." }),
  ),
};

export const addressTerm = {
  requiresAddress: Type.Optional(Type.Boolean({ description: "Orders must give an address." })),
};
