import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { platform, sleep } from "./platform.ts";

interface Challenge {
  readonly parameters: {
    readonly algorithm: string;
    readonly cost: number;
    readonly salt: string;
    readonly nonce: string;
    readonly keyPrefix: string;
  };
}

// A challenge lasts no longer than this.
const patienceMs = 120_000;
const hashesPerLook = 500;

/**
 * Solves an ALTCHA challenge: finds the counter for which SHA-256 of salt, nonce and counter has the
 * given prefix. It needs neither WebCrypto nor a worker, which plain HTTP and mini-programs lack.
 */
export async function proveWork(
  challenge: object,
  isWanted: () => boolean,
): Promise<object | null> {
  const { algorithm, cost, salt, nonce, keyPrefix } = (challenge as Challenge).parameters;
  if (algorithm !== "SHA-256" || cost !== 1) return null;
  const prefix = hexToBytes(keyPrefix);
  const input = hexToBytes(`${salt}${nonce}00000000`);
  const view = new DataView(input.buffer);
  const giveUpAt = Date.now() + patienceMs;
  let counter = 0;
  while (isWanted() && Date.now() < giveUpAt) {
    // A hidden page has nothing to draw, and each of its pauses is stretched to a second.
    const pauseAt = Date.now() + (platform.document?.hidden ? 500 : 12);
    do {
      for (const end = counter + hashesPerLook; counter < end; counter++) {
        view.setUint32(input.length - 4, counter);
        const key = sha256(input);
        if (prefix.every((byte, index) => key[index] === byte))
          return { challenge, solution: { counter, derivedKey: bytesToHex(key) } };
      }
    } while (Date.now() < pauseAt);
    await sleep(0);
  }
  return null;
}
