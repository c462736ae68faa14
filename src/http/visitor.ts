import type { FastifyRequest } from "fastify";
import type { Visitor } from "../access/fairness/visitor.ts";
import { clientAddress } from "./client-address.ts";

export function isHeaderId(value: unknown): value is string {
  return typeof value === "string" && /^[!-~]{1,64}$/.test(value);
}

export const idIn = (value: unknown): string | undefined => (isHeaderId(value) ? value : undefined);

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
