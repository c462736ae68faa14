// It needs nothing of Node.js, so a page can use it too.

import { bls12_381 } from "@noble/curves/bls12-381.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes } from "@noble/hashes/utils.js";

/** Of drand's quicknet, whose scheme is bls-unchained-g1-rfc9380. No relay is trusted to give it. */
const publicKey =
  "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c" +
  "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb" +
  "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a";
const domain = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";

/** Ranks are made from the signature's text, so only its one spelling counts: compressed, in lower-case hex. */
export function isBeaconSignature(round: number, signature: string): boolean {
  const { Signature, hash, verify } = bls12_381.shortSignatures;
  try {
    const message = sha256(hexToBytes(round.toString(16).padStart(16, "0")));
    const point = Signature.fromHex(signature);
    return (
      Signature.toHex(point) === signature &&
      verify(point, hash(message, domain), hexToBytes(publicKey))
    );
  } catch {
    // It is not a point of the group.
    return false;
  }
}
