import type { IncomingMessage } from "node:http";
import cors from "@fastify/cors";
import type { FastifyRequest } from "fastify";
import { Refused, refuse } from "../core/refusal.ts";
import type { Settings } from "../runtime/config/settings.ts";
import type { App } from "./create-app.ts";

/** Whether a browser's request came from one of this server's own pages. */
export function isOwnOrigin(
  origin: string,
  request: IncomingMessage,
  { publicUrl }: Settings,
): boolean {
  if (!URL.canParse(origin)) return false;
  return (
    new URL(origin).host === request.headers.host ||
    (!!publicUrl && new URL(publicUrl).origin === origin)
  );
}

/** Other sites may send tokens and keys, but never the console's cookie. */
export async function allowOrigins(app: App, { corsOrigins }: Settings): Promise<void> {
  if (!corsOrigins) return;
  await app.register(cors, {
    origin: corsOrigins,
    methods: ["GET", "HEAD", "POST", "PATCH", "DELETE"],
    allowedHeaders: [
      "authorization",
      "content-type",
      "idempotency-key",
      "rushgate-device",
      "rushgate-channel",
      "rushgate-pass",
      "rushgate-challenge",
    ],
    exposedHeaders: ["retry-after", "etag", "x-request-id", "content-disposition"],
    maxAge: 7200,
  });
}

/** Another site's page cannot send this type unless its origin is allowed. */
export async function requireJsonType({ method, headers }: FastifyRequest): Promise<void> {
  if (method === "POST" && !headers["content-type"]?.startsWith("application/json")) {
    throw new Refused(refuse("forbidden", "Send Content-Type: application/json."));
  }
}
