import { ownerToken } from "../access/identity/owner-link.ts";
import type { RunningNode } from "../start-node.ts";

/** The link that creates the console's owner, for as long as there is no operator. */
export async function ownerLink({
  url,
  settings,
  secrets,
  engine,
  operators,
}: RunningNode): Promise<string | undefined> {
  if (settings.role === "worker" || !(await operators.isEmpty())) return undefined;
  // In the fragment, the token reaches no proxy's log.
  return `${settings.publicUrl ?? url}/console/setup#token=${ownerToken(secrets.secret, engine.clock.now())}`;
}
