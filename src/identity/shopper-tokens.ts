import { createSigner, createVerifier, TokenError } from "fast-jwt";
import { type Refusal, refuse } from "../domain/refusal.ts";
import { isUserId, maxUserIdLength } from "../domain/text.ts";

export interface Shopper {
  readonly userId: string;
}

export interface TokenClaims {
  readonly sub: string;
  readonly name?: string | undefined;
  readonly level?: number | undefined;
  readonly tags?: readonly string[] | undefined;
}

export const userIdRule = `must be 1 to ${maxUserIdLength} characters of text, with no NUL or lone surrogate`;

export function createTokenReader(secret: string): (token: string) => Shopper | Refusal {
  const verify = createVerifier({
    key: secret,
    algorithms: ["HS256"],
    requiredClaims: ["sub", "exp"],
  });
  return (token) => {
    try {
      const { sub } = verify(token);
      return isUserId(sub)
        ? { userId: sub }
        : refuse("unauthenticated", `The sub claim ${userIdRule}.`);
    } catch (error) {
      const cause = error instanceof TokenError ? error.message : "The token is malformed.";
      return refuse("unauthenticated", cause);
    }
  };
}

export function createTokenMinter(
  secret: string,
  lifeSeconds: number,
): (claims: TokenClaims) => string {
  return createSigner({ key: secret, algorithm: "HS256", expiresIn: lifeSeconds * 1000 });
}
