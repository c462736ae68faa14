import Type from "typebox";
import { choice, fields, InstantOut, iso, named, text } from "../../schemas/fields.ts";
import { guarded } from "../../schemas/guarded.ts";
import { kindFields } from "../../schemas/kind-slots.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import { listLog } from "../../store/operator-log.ts";
import { isRecordId } from "../../store/record-id.ts";
import type { Store } from "../../store/store.ts";
import type { App } from "../create-app.ts";

const LogEntryOut = named("LogEntry", {
  id: Type.String(),
  at: InstantOut,
  actor: Type.Object({
    kind: choice(["operator", "api_key", "command_line", "system"]),
    id: Type.String(),
    name: Type.String(),
  }),
  action: Type.String({ description: "The route's operationId." }),
  target: Type.String({ description: "The id or number of what was acted on, if anything." }),
  details: Type.Object(
    {
      promoCode: Type.Optional(guarded("campaigns:write", Type.String())),
      ...kindFields("logDetails"),
    },
    { additionalProperties: true },
  ),
});

export function logRoutes(app: App, store: Store): void {
  app.get("/v1/admin/log", {
    config: { needs: "log:read" },
    schema: {
      operationId: "listLog",
      tags: ["Access"],
      summary: "What operators and API keys have done, newest first",
      querystring: fields({ ...pageQuery(isRecordId), target: Type.Optional(text(1, 64)) }),
      response: { 200: PageOf(LogEntryOut) },
    },
    async handler({ query: { cursor, target, limit = defaultPageSize } }) {
      const entries = await store.read((session) =>
        listLog(session, { before: cursor, target, limit: limit + 1 }),
      );
      return toPage(
        entries,
        limit,
        ({ id }) => id,
        (entry) => ({ ...entry, at: iso(entry.at) }),
      );
    },
  });
}
