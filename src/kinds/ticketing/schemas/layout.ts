import Type from "typebox";
import { SeatNameOut } from "./tickets.ts";

const position = { x: Type.Number(), y: Type.Number() };
const box = { ...position, width: Type.Number(), height: Type.Number() };

export const LayoutOut = Type.Object(
  {
    id: Type.String({ description: "It changes whenever anything here does." }),
    stage: Type.Object(box),
    sections: Type.Array(
      Type.Object({
        name: Type.String(),
        ...box,
        angle: Type.Number({ description: "Degrees, clockwise." }),
      }),
    ),
    seats: Type.Array(
      Type.Object({
        ...SeatNameOut.properties,
        item: Type.String({ description: "Empty if its tier is hidden from this reader." }),
        ...position,
        column: Type.Integer({
          description:
            "Its place along its row. Adjacent seats differ by one, and an aisle skips one.",
        }),
      }),
      { description: "Best first." },
    ),
  },
  { title: "Layout", description: "Positions are centres, in seat widths." },
);

export const AvailabilityOut = Type.Object({
  layoutId: Type.String(),
  taken: Type.String({
    description:
      "Base64. Seat i of the layout is taken if bit i % 8 of byte i / 8 is set, counting from the lowest.",
  }),
});
