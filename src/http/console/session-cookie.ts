import type { FastifyReply, FastifyRequest } from "fastify";
import { type OperatorSession, sessionSeconds } from "../../access/identity/operator-sessions.ts";
import { Refused, refuse } from "../../core/refusal.ts";
import { isSameSecret, sign } from "../../runtime/secret-text.ts";
import type { Services } from "../services.ts";

export const sessionCookie = "rushgate_session";

/** The session that a request's cookie names. A request that changes things must prove it is ours. */
export async function findSession(
  request: FastifyRequest,
  services: Services,
): Promise<OperatorSession | undefined> {
  const token = request.cookies[sessionCookie];
  const operator = token ? await services.sessions.find(token) : undefined;
  if (!token || !operator) return undefined;
  const isReading = request.method === "GET" || request.method === "HEAD";
  // SameSite alone would still let a page on a sibling subdomain act as the operator.
  if (
    !isReading &&
    !isSameSecret(`${request.headers["rushgate-csrf"]}`, csrfTokenOf(token, services))
  ) {
    throw new Refused(refuse("forbidden", "Send the session's csrfToken as Rushgate-Csrf."));
  }
  return { token, operator };
}

export function csrfTokenOf(sessionToken: string, { secrets }: Services): string {
  return sign(secrets.secret, "csrf", sessionToken);
}

/** With no token, removes the cookie. */
export function setSessionCookie(reply: FastifyReply, { settings }: Services, token = ""): void {
  reply.setCookie(sessionCookie, token, {
    path: "/v1",
    httpOnly: true,
    sameSite: "strict",
    secure: reply.request.protocol === "https" || settings.publicUrl?.startsWith("https:") === true,
    maxAge: token ? sessionSeconds : 0,
  });
}
