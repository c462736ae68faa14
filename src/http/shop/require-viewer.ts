import type { FastifyReply, FastifyRequest } from "fastify";
import type { Shopper, TokenReader } from "../../access/identity/shopper-tokens.ts";
import { isRefusal, Refused } from "../../core/refusal.ts";
import { isRestricted, refuseViewer } from "../../core/visibility.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import { bearerOf } from "../credentials.ts";
import type { Services } from "../services.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** For a route whose `id` is not the campaign's own, but that of something in it. */
    campaignIdOf?: (id: string) => string;
  }
}

/** On a route that needs no token, a bad one counts as none. */
export function viewerOf(request: FastifyRequest, readToken: TokenReader): Shopper | undefined {
  const token = bearerOf(request);
  const shopper = token === undefined ? undefined : readToken(token);
  return shopper && !isRefusal(shopper) ? shopper : undefined;
}

const privateReplies = new WeakSet<FastifyReply>();

/** Keeps the answer out of every cache, whatever its route says. */
export function keepPrivate(reply: FastifyReply): void {
  privateReplies.add(reply);
}

/**
 * A route in the scope that has an `id` reads that campaign. It needs no token, unless the
 * campaign is restricted.
 */
export function requireViewer(scope: App, { engine, readToken, kinds }: Services): void {
  scope.addHook("preHandler", async (request, reply) => {
    const { id } = request.params as { id?: string };
    if (id === undefined) return;
    const campaignId = request.routeOptions.config.campaignIdOf?.(id) ?? id;
    const campaign = found(await engine.catalogue.campaign(campaignId), "campaign");
    const now = engine.clock.now();
    if (!isRestricted(kinds, campaign, now)) return;
    const refusal = refuseViewer(kinds, campaign, viewerOf(request, readToken), now);
    if (refusal) throw new Refused(refusal);
    keepPrivate(reply);
  });
  scope.addHook("onSend", (_request, reply, payload, done) => {
    if (privateReplies.has(reply)) reply.header("cache-control", "no-store");
    done(null, payload);
  });
}
