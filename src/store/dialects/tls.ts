import { readFileSync } from "node:fs";
import { SetupError } from "../../runtime/config/setup-error.ts";

export const urlVariable = "RUSHGATE_DATABASE_URL";

/**
 * What both families of servers let a client ask for, each under names of its own.
 *
 * - `preferred`: TLS if the server takes it, with no check of its certificate.
 * - `required`: TLS or no connection, with no check either.
 * - `authority`: the certificate must come from the given authority.
 * - `identity`: it must also name the host.
 */
export type TlsMode = "off" | "preferred" | "required" | "authority" | "identity";

/** The certificates and the key are PEM text. */
export interface Tls {
  readonly mode: TlsMode;
  readonly ca: string | undefined;
  readonly cert: string | undefined;
  readonly key: string | undefined;
}

export function refuseUrl(reason: string): never {
  throw new SetupError(`${urlVariable} cannot be used: ${reason}.`);
}

export function readMode(name: string, value: string, modes: Record<string, TlsMode>): TlsMode {
  const mode = new Map(Object.entries(modes)).get(value);
  return mode ?? refuseUrl(`${name} must be one of ${Object.keys(modes).join(", ")}`);
}

export function readPem(name: string, path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  let text: string;
  try {
    text = readFileSync(path, "utf8");
  } catch (error) {
    refuseUrl(`${name} cannot be read (${(error as Error).message})`);
  }
  // Node.js takes an empty list of authorities to mean all the public ones.
  return text.includes("-----BEGIN ") ? text : refuseUrl(`${name} is not a PEM file`);
}

export const isOptional = (mode: TlsMode): boolean => mode === "off" || mode === "preferred";
export const isVerified = (mode: TlsMode): boolean => mode === "authority" || mode === "identity";

/**
 * Opens connections with or without TLS. Neither driver can go on in clear text once it has asked
 * for TLS, so where that is allowed it takes a second connection.
 */
export class TlsNegotiation {
  readonly #isDeclined: (error: unknown) => boolean;
  /** Remembered because MySQL logs each abandoned handshake, and bans a host that has many. */
  #wasDeclined = false;

  constructor(isDeclined: (error: unknown) => boolean) {
    this.#isDeclined = isDeclined;
  }

  async open<Client>(mode: TlsMode, open: (isTls: boolean) => Promise<Client>): Promise<Client> {
    if (mode !== "preferred") return open(mode !== "off");
    if (!this.#wasDeclined) {
      try {
        return await open(true);
      } catch (error) {
        if (!this.#isDeclined(error)) throw error;
        this.#wasDeclined = true;
      }
    }
    try {
      return await open(false);
    } catch (error) {
      // The server may have begun to demand TLS.
      this.#wasDeclined = false;
      throw error;
    }
  }
}
