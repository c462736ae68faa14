import type { FastifyRequest } from "fastify";
import type { Visitor } from "../../access/fairness/visitor.ts";
import type { Caller } from "../../core/rules/new-order.ts";
import { clientAddress } from "../../http/client-address.ts";

export function isHeaderId(value: unknown): value is string {
  return typeof value === "string" && /^[!-~]{1,64}$/.test(value);
}

const idIn = (value: unknown): string | undefined => (isHeaderId(value) ? value : undefined);

/** The token is signed. The two headers are only the sender's word, and are kept for the record. */
export function callerOf({ shopper, headers }: FastifyRequest): Caller {
  return {
    level: shopper.level,
    tags: shopper.tags,
    channel: idIn(headers["rushgate-channel"]),
    device: idIn(headers["rushgate-device"]),
  };
}

/** `person` is for a route that has no token. */
export function visitorOf(
  request: FastifyRequest,
  { userId, level, tags }: Pick<Visitor, "userId" | "level" | "tags"> = request.shopper,
): Visitor {
  const { headers } = request;
  return {
    userId,
    level,
    tags,
    address: clientAddress(request),
    device: idIn(headers["rushgate-device"]),
    pass: idIn(headers["rushgate-pass"]),
    solution: headers["rushgate-challenge"]?.toString(),
    requestId: request.id,
  };
}
