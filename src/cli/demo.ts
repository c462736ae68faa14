import { randomBytes } from "node:crypto";
import { Command } from "commander";
import { ownerLinkMinutes } from "../access/identity/owner-link.ts";
import { createTokenMinter } from "../access/identity/shopper-tokens.ts";
import { kinds } from "../kinds/index.ts";
import { seedDemo } from "../ops/demo/seed.ts";
import { withSettings } from "../ops/setting-options.ts";
import { parseSettings } from "../runtime/config/settings.ts";
import { type RunningNode, startNode } from "../start-node.ts";
import { ownerLink } from "./owner-link.ts";
import { stopOnSignal } from "./stop-on-signal.ts";

// The demo prints its secrets, so it takes no database, folder or secret from the environment.
export const demoCommand = withSettings(new Command("demo"), [
  "host",
  "port",
  "publicUrl",
  "corsOrigins",
  "webhookAllow",
])
  .description("run sample campaigns in a data folder of their own")
  .option("--data-dir <value>", "the demo's folder", "./rushgate-demo")
  .action(async (options) => {
    const settings = parseSettings({ ...options, logLevel: "warn" });
    const node = await startNode({ ...settings, isDemo: true });
    const demos = await Promise.all(kinds.all.flatMap((kind) => kind.demo?.() ?? []));
    const routines = demos.flatMap((demo) => demo.start?.(node) ?? []);
    const stopRoutines = (): Promise<unknown> =>
      Promise.all(routines.map((routine) => routine.stop()));
    stopOnSignal({ ...node, stop: () => stopRoutines().then(() => node.stop()) });
    const campaignId = await seedDemo(node, demos);
    console.log(tour(node, campaignId, await ownerLink(node)));
  });

function tour(node: RunningNode, campaignId: string, link: string | undefined): string {
  const { secrets, settings } = node;
  const url = settings.publicUrl ?? node.url;
  const sub = `shopper-${randomBytes(3).toString("hex")}`;
  const token = createTokenMinter(secrets.jwtSecret, 86_400)({ sub });
  return `
The Rushgate demo is running at ${url}

  Shop:           ${url}/
  Console:        ${link ? `${link}\n${" ".repeat(18)}(creates your account; valid for ${ownerLinkMinutes} minutes)` : `${url}/console/`}
  API reference:  ${url}/docs

Or try the API in another terminal:

  TOKEN=${token}
  ADMIN_KEY=${secrets.adminKey}

  # See what is on sale.
  curl ${url}/v1/campaigns/${campaignId}

  # Buy a phone. Send it again for the same order, or with a new key to meet the limit.
  curl ${url}/v1/campaigns/${campaignId}/orders \\
    -H "Authorization: Bearer $TOKEN" -H "Idempotency-Key: first" \\
    -H "Content-Type: application/json" -d '{"lines":[{"item":"black","quantity":1}]}'

  # As the operator, see the orders and check the books.
  curl ${url}/v1/admin/campaigns/${campaignId}/orders -H "Authorization: Bearer $ADMIN_KEY"
  curl ${url}/v1/admin/campaigns/${campaignId}/audit -H "Authorization: Bearer $ADMIN_KEY"

Ctrl-C stops it. To start afresh, delete ${settings.dataDir}
`;
}
