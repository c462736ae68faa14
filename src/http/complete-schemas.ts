import type { Kinds } from "../core/kinds.ts";
import { oncePer } from "../core/once-per.ts";
import { slotFiller } from "../schemas/kind-slots.ts";
import type { App } from "./create-app.ts";
import { type ServedKind, wordsIn } from "./served-kind.ts";
import { refuseUnknownFilters } from "./unknown-filters.ts";

const fillerFor = oncePer((kinds: Kinds<ServedKind>) =>
  slotFiller(kinds, (slot) => wordsIn(kinds, slot)),
);

/** Puts the kinds' own fields into the schemas of the routes that are added from now on. */
export function completeSchemas(app: App, kinds: Kinds<ServedKind>): ReturnType<typeof slotFiller> {
  const fillSlots = fillerFor(kinds);
  app.addHook("onRoute", (route) => {
    route.schema = fillSlots(route.schema);
  });
  refuseUnknownFilters(app);
  return fillSlots;
}
