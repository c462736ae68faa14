import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minSecretLength } from "./setting-formats.ts";
import type { Settings } from "./settings.ts";
import { SetupError } from "./setup-error.ts";

export type Secrets = Readonly<Record<"jwtSecret" | "secret" | "adminKey", string>>;

export function secretsFile(dataDir: string): string {
  return join(dataDir, "secrets.json");
}

/** Secrets that are not set come from the data folder, where the first start generates them. */
export function loadSecrets(settings: Settings): Secrets {
  const { jwtSecret, secret, adminKey, dataDir } = settings;
  if (jwtSecret && secret && adminKey) return { jwtSecret, secret, adminKey };
  const stored = readStoredSecrets(dataDir) ?? generateSecrets(dataDir);
  return {
    jwtSecret: jwtSecret ?? stored.jwtSecret,
    secret: secret ?? stored.secret,
    adminKey: adminKey ?? stored.adminKey,
  };
}

export function readStoredSecrets(dataDir: string): Secrets | undefined {
  const file = secretsFile(dataDir);
  if (!existsSync(file)) return undefined;
  try {
    const { jwtSecret, secret, adminKey } = JSON.parse(readFileSync(file, "utf8"));
    const isSound = (value: unknown): boolean =>
      typeof value === "string" && value.length >= minSecretLength;
    if ([jwtSecret, secret, adminKey].every(isSound)) return { jwtSecret, secret, adminKey };
  } catch {
    // The parser's message would quote the secrets.
  }
  throw new SetupError(
    `${file} must be readable JSON with jwtSecret, secret and adminKey, each of at least ` +
      `${minSecretLength} characters. Check its permissions, or restore it from a backup.`,
  );
}

export function createDataDir(dataDir: string): void {
  inDataDir(() => mkdirSync(dataDir, { recursive: true, mode: 0o700 }));
}

function generateSecrets(dataDir: string): Secrets {
  const generate = (): string => randomBytes(32).toString("hex");
  const secrets = { jwtSecret: generate(), secret: generate(), adminKey: generate() };
  const file = secretsFile(dataDir);
  const draft = `${file}.${generate()}`;
  createDataDir(dataDir);
  inDataDir(() => {
    writeFileSync(draft, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600, flush: true });
    try {
      // Linking fails if the file exists, so nodes that start together all get the first one.
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  });
  return readStoredSecrets(dataDir) ?? secrets;
}

function inDataDir(write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new SetupError(
      `RUSHGATE_DATA_DIR cannot be written: ${(error as Error).message}. Choose a folder that you own.`,
    );
  }
}
