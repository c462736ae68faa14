import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import pLimit from "p-limit";

export const minPasswordLength = 10;

interface Cost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

// One of the settings that OWASP holds equivalent, chosen for its modest 32 MB.
const cost: Cost = { N: 2 ** 15, r: 8, p: 3 };

// Leaves the other cores, and the rest of Node's thread pool, to the sale.
const oneAtATime = pLimit(1);
const maxWaiting = 20;

export function isHashingBacklogged(): boolean {
  return oneAtATime.pendingCount >= maxWaiting;
}

/** The result names its own cost, so that the cost can be raised without locking anyone out. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, cost);
  return ["scrypt", cost.N, cost.r, cost.p, salt, key.toString("base64url")].join("$");
}

/** With no stored hash it takes as long to say no, so that timing does not reveal usernames. */
export async function isPassword(password: string, stored: string | undefined): Promise<boolean> {
  if (stored === undefined) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = "", key = ""] = stored.split("$");
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}

function derive(password: string, salt: string, { N, r, p }: Cost): Promise<Buffer> {
  // Keyboards differ in how they encode the same characters.
  const typed = password.normalize("NFKC");
  return oneAtATime(
    () =>
      new Promise<Buffer>((resolve, reject) =>
        scrypt(typed, salt, 32, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
          error ? reject(error) : resolve(key),
        ),
      ),
  );
}
