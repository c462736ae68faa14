import type { Secrets } from "../runtime/config/secrets.ts";
import { sign } from "../runtime/secret-text.ts";

/** Shows a hidden item where no token is sent. It is the same for everyone, so answers can be cached. */
export function viewKeyOf({ secret }: Secrets, campaignId: string, item: string): string {
  return sign(secret, "hidden item", `${campaignId} ${item}`).slice(0, 20);
}
