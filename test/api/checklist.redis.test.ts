import { afterAll, expect, test } from "vitest";
import { Api } from "../support/api.ts";
import { createSite } from "../support/stack.ts";

const site = await createSite();
afterAll(site.stop);

test("the checklist follows the workers and Redis as they come and go", async () => {
  const api = new Api([(await site.startNode({ role: "api" })).url]);
  const findings = async () =>
    Object.fromEntries((await api.all("/checklist")).map(({ check, finding }) => [check, finding]));

  await expect.poll(findings).toMatchObject({ redis: "ok", workers: "no_worker" });

  await site.startNode({ role: "worker" });
  await expect.poll(findings).toMatchObject({ redis: "ok", workers: "ok" });

  await site.redis.crash();
  await expect.poll(findings).toMatchObject({ redis: "unreachable", database: "ok" });
});
