import type { FastifyRequest } from "fastify";
import { idIn } from "../../http/visitor.ts";
import type { Caller } from "./rules/worker.ts";

/** The token is signed. The two headers are unverified, and are kept only for the record. */
export function callerOf({
  shopper,
  headers,
}: Pick<FastifyRequest, "shopper" | "headers">): Caller {
  return {
    level: shopper.level,
    tags: shopper.tags,
    channel: idIn(headers["rushgate-channel"]),
    device: idIn(headers["rushgate-device"]),
  };
}
