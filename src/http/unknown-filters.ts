import type { RouteOptions } from "fastify";
import type { TObject } from "typebox";
import { fields } from "../schemas/fields.ts";
import type { App } from "./create-app.ts";

/**
 * A misspelt filter must not be silently ignored. So every list, every operator's route and
 * every route that has a query refuses a name that it does not know. Call it before adding routes.
 */
export function refuseUnknownFilters(app: App): void {
  app.addHook("onRoute", (route) => {
    const query = route.schema?.querystring as TObject | undefined;
    if (query || route.config?.needs || isList(route))
      route.schema = { ...route.schema, querystring: fields(query?.properties ?? {}) };
  });
}

function isList({ schema }: RouteOptions): boolean {
  const responses = schema?.response as { 200?: Partial<TObject> } | undefined;
  return responses?.[200]?.properties?.nextCursor !== undefined;
}
