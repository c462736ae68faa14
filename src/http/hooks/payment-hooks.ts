import Type from "typebox";
import { Refused, refuse } from "../../core/refusal.ts";
import { notifyUrlOf, ProviderError } from "../../payments/provider.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import { acceptBytes } from "../file-bodies.ts";
import type { Services } from "../services.ts";

/** Needs a scope of its own: a signature covers the bytes as they were sent. */
export function paymentHooks(scope: App, { payments, settings }: Services): void {
  acceptBytes(scope);

  scope.post("/v1/hooks/:provider", {
    bodyLimit: 1024 * 1024,
    schema: {
      operationId: "notifyOfPayment",
      tags: ["Providers"],
      summary: "Where a payment provider sends its notifications",
      params: Type.Object({ provider: Type.String() }),
      response: {
        200: { description: "Recorded.", content: { "text/plain": { schema: Type.String() } } },
      },
    },
    async handler({ id, params, headers, body }, reply) {
      const provider = found(payments.providers.get(params.provider), "provider");
      const refusal = await payments
        .handleNotification(provider, {
          url: notifyUrlOf(provider, settings.publicUrl),
          headers,
          body: body instanceof Buffer ? body : Buffer.alloc(0),
          requestId: id,
        })
        .catch((error: unknown) => {
          if (error instanceof ProviderError) return refuse("busy");
          throw error;
        });
      if (refusal) throw new Refused(refusal);
      return reply.type("text/plain").send(provider.acknowledgement);
    },
  });
}
