import { createSigner, createVerifier, TokenError } from "fast-jwt";
import type { CountryCode } from "libphonenumber-js/max";
import { builtInIdPrefix } from "../../core/built-in-ids.ts";
import type { TokenContact } from "../../core/contact.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { isStorableText, isUserId, maxUserIdLength } from "../../core/text.ts";
import { randomSecret, sign } from "../../runtime/secret-text.ts";
import { readTokenContact } from "./contacts.ts";
import type { IssuedToken, SignOuts } from "./sign-outs.ts";

export interface Shopper {
  readonly userId: string;
  readonly name: string | null;
  readonly level: number;
  readonly tags: readonly string[];
  readonly contact?: TokenContact | undefined;
  /** Unset for a host application's token. */
  readonly issued?: IssuedToken | undefined;
}

export interface TokenClaims {
  readonly sub: string;
  readonly jti?: string;
  readonly name?: string | undefined;
  readonly level?: number | undefined;
  readonly tags?: readonly string[] | undefined;
  readonly email?: string | undefined;
  readonly phone?: string | undefined;
  readonly locale?: string | undefined;
}

export type TokenReader = (token: string) => Shopper | Refusal;

interface TokenSecrets {
  readonly jwtSecret: string;
  readonly secret: string;
}

const builtInTokenSeconds = 30 * 86_400;
const signedOut = refuse("unauthenticated", "The token has been signed out.");

export const userIdRule =
  `must be 1 to ${maxUserIdLength} characters of text, with no NUL or lone surrogate, ` +
  `and must not start with "${builtInIdPrefix}"`;

export function isHostUserId(value: unknown): value is string {
  return isUserId(value) && !value.startsWith(builtInIdPrefix);
}

/**
 * Reads a host application's tokens and Rushgate's own. They have different keys and different
 * ids, so a host that lets people choose their id cannot be used to become a built-in shopper.
 */
export function createTokenReader(
  secrets: TokenSecrets,
  signOuts?: SignOuts,
  phoneRegions: readonly CountryCode[] = [],
): TokenReader {
  const readHosts = reader(secrets.jwtSecret, isHostUserId, phoneRegions);
  const readOurs = reader(builtInKey(secrets), isUserId, phoneRegions);
  const ourHeader = `${createBuiltInMinter(secrets)({ sub: "" }).split(".")[0]}.`;
  return (token) => {
    if (!token.startsWith(ourHeader)) return readHosts(token);
    const shopper = readOurs(token);
    return !isRefusal(shopper) && shopper.issued && signOuts?.has(shopper.issued)
      ? signedOut
      : shopper;
  };
}

export function createTokenMinter(
  key: string,
  lifeSeconds: number,
  kid?: string,
): (claims: TokenClaims) => string {
  return createSigner({
    key,
    algorithm: "HS256",
    expiresIn: lifeSeconds * 1000,
    ...(kid && { kid }),
  });
}

export function createBuiltInMinter(secrets: TokenSecrets): (claims: TokenClaims) => string {
  const kid = `${builtInIdPrefix}built-in`;
  const mint = createTokenMinter(builtInKey(secrets), builtInTokenSeconds, kid);
  return (claims) => mint({ ...claims, jti: randomSecret(9) });
}

function builtInKey({ secret }: TokenSecrets): string {
  return sign(secret, "built-in shopper tokens", "");
}

function reader(
  key: string,
  isAllowedId: (sub: unknown) => sub is string,
  phoneRegions: readonly CountryCode[],
): TokenReader {
  const verify = createVerifier({ key, algorithms: ["HS256"], requiredClaims: ["sub", "exp"] });
  return (token) => {
    try {
      const claims = verify(token);
      const { sub, name, level, tags, jti, exp } = claims;
      if (!isAllowedId(sub)) return refuse("unauthenticated", `The sub claim ${userIdRule}.`);
      return {
        userId: sub,
        name: typeof name === "string" && isStorableText(name) ? name : null,
        level: Number.isSafeInteger(level) ? level : 0,
        tags: Array.isArray(tags)
          ? tags.filter((tag) => typeof tag === "string" && isStorableText(tag))
          : [],
        contact: readTokenContact(claims, phoneRegions),
        // A token with no id is told from its holder's others by when it expires.
        issued: sub.startsWith(builtInIdPrefix)
          ? { userId: sub, id: jti ?? `${exp}`, expiresAt: exp * 1000 }
          : undefined,
      };
    } catch (error) {
      const cause = error instanceof TokenError ? error.message : "The token is malformed.";
      return refuse("unauthenticated", cause);
    }
  };
}
