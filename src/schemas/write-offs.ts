import Type, { type Static } from "typebox";
import { type Goods, writeOffReasons } from "../core/goods.ts";
import { type Order, stockStateOf } from "../core/order.ts";
import { choice } from "./fields.ts";

export const WriteOffsOut = Type.Array(
  Type.Object({
    reason: choice(writeOffReasons),
    places: Type.Optional(
      Type.Array(Type.Integer(), {
        description: "Which of the order's `places`, from 0. Without it, every unit.",
      }),
    ),
  }),
  { description: "The units, if any, that a refund keeps off sale unless `restock` is true." },
);

export function presentWriteOffs(
  goods: Goods,
  order: Order,
): Static<typeof WriteOffsOut> | undefined {
  if (stockStateOf[order.status] !== "sold") return undefined;
  const writeOffs = goods
    .groupForRefund(order, goods.whole(order))
    .flatMap(({ writeOff, pieces }) =>
      writeOff ? { reason: writeOff, places: pieces?.slice() } : [],
    );
  return writeOffs.length > 0 ? writeOffs : undefined;
}
