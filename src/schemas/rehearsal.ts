import Type from "typebox";
import { named } from "./fields.ts";

export const RehearsalOut = named("Rehearsal", {
  id: Type.String({ description: "The copy's, which serves wherever a campaign's id does." }),
  title: Type.String({ description: "The original's." }),
  tag: Type.String({ description: "Only a token that has this among its `tags` can take part." }),
  changes: Type.Array(Type.String(), { description: "How the copy differs, in sentences." }),
});

export const RemovalOut = Type.Object({
  isGone: Type.Boolean({
    description: "If false, rows are left. Call again, or a worker goes on.",
  }),
});
