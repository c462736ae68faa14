import type { FastifyRequest } from "fastify";

export const tags = ["Box office"];
export const sells = { needs: "tickets:sell" } as const;

/** An operator, or the key of a till. */
export function cashierIdOf({ actor }: Pick<FastifyRequest, "actor">): string {
  return `${actor.kind}:${actor.id}`;
}
