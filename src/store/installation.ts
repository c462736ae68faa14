import { createHmac, randomBytes } from "node:crypto";
import { SetupError } from "../runtime/config/setup-error.ts";
import type { Store } from "./store.ts";
import { StoreError } from "./store-error.ts";
import type { InstallationRow } from "./tables.ts";
import { type Resealing, resealDataKey } from "./vault.ts";

interface SharedSecrets {
  readonly jwtSecret: string;
  readonly secret: string;
}

const settingOf = {
  jwt_secret_fingerprint: "RUSHGATE_JWT_SECRET",
  secret_fingerprint: "RUSHGATE_SECRET",
} as const;

type Fingerprints = Pick<InstallationRow, keyof typeof settingOf>;

/**
 * Returns the id that the first node gave this database. A node with other secrets than that one
 * would reject tokens that the other nodes accept, so it is stopped here.
 */
export async function joinInstallation(store: Store, secrets: SharedSecrets): Promise<string> {
  const installation = await findOrCreate(store, secrets);
  const [wrong] = unfitSecrets(installation, secrets);
  if (wrong) {
    throw new SetupError(
      `${wrong} is not the one that this database was set up with. Give every node ` +
        "the same value (a generated one is in the first node's secrets.json). To change it on " +
        "purpose, run `rushgate migrate --adopt-secrets` with the new value.",
    );
  }
  return installation.id;
}

/** The variables whose values are absent, or not those that the database was set up with. */
export function unfitSecrets(
  installation: InstallationRow,
  { jwtSecret = "", secret = "" }: Partial<SharedSecrets>,
): string[] {
  const ours = fingerprints(installation.id, { jwtSecret, secret });
  return (Object.keys(settingOf) as (keyof Fingerprints)[])
    .filter((column) => ours[column] !== installation[column])
    .map((column) => settingOf[column]);
}

/** Returns whether encrypted data had to be discarded. */
export async function adoptSecrets(
  store: Store,
  secrets: SharedSecrets,
  resealing: Resealing,
): Promise<boolean> {
  const { id } = await findOrCreate(store, secrets);
  return store.transaction(async (session) => {
    await session.db.updateTable("installation").set(fingerprints(id, secrets)).execute();
    return resealDataKey(session, secrets.secret, resealing);
  });
}

async function findOrCreate(store: Store, secrets: SharedSecrets): Promise<InstallationRow> {
  const select = (): Promise<InstallationRow | undefined> =>
    store.read(({ db }) => db.selectFrom("installation").selectAll().executeTakeFirst());
  const found = await select();
  if (found) return found;

  const id = randomBytes(12).toString("hex");
  const created: InstallationRow = { only_row: 1, id, ...fingerprints(id, secrets) };
  try {
    await store.transaction((session) => session.insert("installation", [created]));
    return created;
  } catch (error) {
    const faster = error instanceof StoreError && error.fault === "rejected" && (await select());
    if (!faster) throw error;
    return faster;
  }
}

function fingerprints(id: string, { jwtSecret, secret }: SharedSecrets): Fingerprints {
  const of = (key: string): string => createHmac("sha256", key).update(id).digest("hex");
  return { jwt_secret_fingerprint: of(jwtSecret), secret_fingerprint: of(secret) };
}
