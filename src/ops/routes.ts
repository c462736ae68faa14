import type { Kinds } from "../core/kinds.ts";
import type { Routes } from "../http/served-kind.ts";
import { addressProofRoute, checklistRoutes } from "./checklist/checklist-routes.ts";
import { warningRoutes } from "./checklist/warning-routes.ts";
import { rehearsalRoutes } from "./rehearsal/routes.ts";
import type { Kind } from "./whole-kind.ts";

export function operationsRoutes(kinds: Kinds<Kind>): Routes {
  return {
    anyone: [addressProofRoute],
    operators: [
      checklistRoutes,
      warningRoutes,
      (app, services) => rehearsalRoutes(app, services, kinds),
    ],
  };
}
