import { randomBytes } from "node:crypto";
import { Webhook } from "standardwebhooks";

export function newWebhookSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

/** The Standard Webhooks headers, with a signature under each secret. */
export function signedHeaders(
  secrets: readonly string[],
  id: string,
  body: string,
): Record<string, string> {
  const now = new Date();
  return {
    "content-type": "application/json",
    "webhook-id": `msg_${id}`,
    "webhook-timestamp": `${Math.floor(now.getTime() / 1000)}`,
    "webhook-signature": secrets
      .map((secret) => new Webhook(secret).sign(`msg_${id}`, now, body))
      .join(" "),
  };
}
