import Type from "typebox";
import { maxPrice } from "../../src/core/item.ts";
import { integer, Money } from "../../src/schemas/fields.ts";

export const auctionRules = {
  dropPerSecond: Type.Optional(
    integer(1, maxPrice, { description: "In an auction: how fast the price falls." }),
  ),
};

export const lotFields = {
  reservePrice: Type.Optional(
    integer(0, maxPrice, { description: "In an auction: where the price stops." }),
  ),
};

export const StrikeOut = Type.Object({ item: Type.String(), price: Money, orderNo: Type.String() });
