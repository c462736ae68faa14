import type { Instant } from "../../core/campaign.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { secretDigestOf } from "../../runtime/secret-text.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";

/**
 * Whoever is trying to sign in. A tight limit is counted for each `id`, so that a stranger uses up
 * only their own. An id can be made up, so wider limits must bound the total.
 */
export interface SignInClient {
  /** Its device id, or without one the address that it seems to have. */
  readonly id: string;
  readonly device: string | undefined;
  /** As `clientAddress` writes it. */
  readonly address: string;
  readonly hasSolvedChallenge?: boolean;
}

/** The `whenSpent` of a shared allowance: it asks for a challenge, so strangers cannot lock anyone out. */
export function askForChallenge(): Refusal {
  return refuse("challenge_required");
}

const knownForMs = 365 * 86_400_000;

/** Whether the account has signed in on this device. Such devices have limits that no stranger shares. */
export async function isKnownDevice(
  store: Store,
  account: string,
  { device }: SignInClient,
): Promise<boolean> {
  if (device === undefined) return false;
  const row = await store.sideRead(({ db }) =>
    db
      .selectFrom("known_devices")
      .select("id")
      .where("id", "=", idOf(account, device))
      .executeTakeFirst(),
  );
  return row !== undefined;
}

export async function rememberDevice(
  session: Session,
  account: string,
  { device }: SignInClient,
  now: Instant,
): Promise<void> {
  if (device === undefined) return;
  const row = { id: idOf(account, device), expires_at: now + knownForMs };
  await session.insertUnlessPresent("known_devices", "id", row);
  await session.db.updateTable("known_devices").set(row).where("id", "=", row.id).execute();
}

function idOf(account: string, device: string): string {
  return secretDigestOf(`${device} ${account}`);
}
