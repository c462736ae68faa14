import Type from "typebox";
import { ShortCache } from "../engine/short-cache.ts";
import type { Store } from "../store/store.ts";
import type { App } from "./create-app.ts";

const tags = ["Health"];
const response = { 200: Type.Object({ ok: Type.Boolean() }) };

export function healthRoutes(app: App, store: Store): void {
  const probe = new ShortCache(1, () =>
    store.read(({ db }) => db.selectFrom("installation").select("only_row").execute()),
  );

  app.get(
    "/healthz",
    { schema: { operationId: "checkHealth", tags, summary: "The process is running", response } },
    async () => ({ ok: true }),
  );

  // Redis is left out on purpose: a node sells without it, and must stay in the load balancer.
  app.get(
    "/readyz",
    { schema: { operationId: "checkReady", tags, summary: "The database answers", response } },
    async () => {
      await probe.get("");
      return { ok: true };
    },
  );
}
