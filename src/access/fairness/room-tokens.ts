import { createHmac, createSecretKey, type KeyObject, timingSafeEqual } from "node:crypto";
import { sign } from "../../runtime/secret-text.ts";

type Purpose = "place" | "pass";

const signatureLength = 22;

/** A place token holds a rank, and a pass its end time. Each is valid for one person in one campaign. */
export class RoomTokens {
  readonly #key: KeyObject;

  constructor(secret: string) {
    this.#key = createSecretKey(sign(secret, "waiting room", ""), "hex");
  }

  /** Nobody can choose or foresee their early rank, and joining again does not change it. */
  earlyRankOf(campaignId: string, userId: string): { member: number; earlyRank: number } {
    const bytes = this.#digest(`lot ${campaignId} ${userId}`);
    return {
      member: bytes.readUIntBE(0, 6) * 16 + (bytes.readUInt8(6) % 16),
      earlyRank: 2 * Math.floor(bytes.readUIntBE(8, 6) / 2) + 2,
    };
  }

  write(purpose: Purpose, campaignId: string, userId: string, value: number): string {
    const signature = this.#digest(`${purpose} ${campaignId} ${value} ${userId}`).toString(
      "base64url",
    );
    return `${value}.${signature.slice(0, signatureLength)}`;
  }

  read(
    purpose: Purpose,
    campaignId: string,
    userId: string,
    token: string | undefined,
  ): number | undefined {
    if (token === undefined) return undefined;
    const value = Number.parseInt(token, 10);
    const [given, expected] = [
      Buffer.from(token),
      Buffer.from(this.write(purpose, campaignId, userId, value)),
    ];
    return given.length === expected.length && timingSafeEqual(given, expected) ? value : undefined;
  }

  #digest(text: string): Buffer {
    return createHmac("sha256", this.#key).update(text).digest();
  }
}
