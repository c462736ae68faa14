import type { FastifyRequest } from "fastify";
import type { Caller } from "../domain/rules/new-order.ts";

/** The token is signed. The two headers are only the sender's word, and are kept for the record. */
export function callerOf({ shopper, headers }: FastifyRequest): Caller {
  const read = (value: unknown): string | undefined =>
    typeof value === "string" && /^[!-~]{1,64}$/.test(value) ? value : undefined;
  return {
    level: shopper.level,
    tags: shopper.tags,
    channel: read(headers["rushgate-channel"]),
    device: read(headers["rushgate-device"]),
  };
}
