import Type from "typebox";
import { Sandbox } from "../../payments/sandbox.ts";
import { choice, fields, Money } from "../../schemas/fields.ts";
import { findPayment } from "../../store/payments.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";

const TillOut = Type.Object({
  description: Type.String(),
  amount: Money,
  currency: Type.String(),
  status: choice(["open", "closed", "paid"]),
  returnUrl: Type.String(),
});

const shared = {
  tags: ["Sandbox"],
  params: Type.Object({ id: Type.String() }),
  response: { 200: TillOut },
};

/** The routes that the demo's pay-or-decline page calls. */
export function sandboxRoutes(app: App, { engine, payments }: Services): void {
  const sandbox = payments.providers.get("sandbox");
  if (!(sandbox instanceof Sandbox)) return;

  const show = (id: string): Type.Static<typeof TillOut> => {
    const { payment, checkout, state } = found(sandbox.find(id), "payment");
    const { description, returnUrl } = checkout;
    return {
      description,
      returnUrl,
      amount: payment.amount,
      currency: payment.currency,
      status: state.status,
    };
  };

  app.get("/v1/sandbox/payments/:id", {
    schema: {
      ...shared,
      operationId: "getSandboxPayment",
      summary: "A play payment. Only `rushgate demo` has this route",
    },
    handler: async ({ params }, reply) =>
      reply.header("cache-control", "no-store").send(show(params.id)),
  });

  app.post("/v1/sandbox/payments/:id", {
    schema: {
      ...shared,
      operationId: "decideSandboxPayment",
      summary: "Pay it or decline it. Only `rushgate demo` has this route",
      body: fields({ outcome: choice(["pay", "decline"]) }),
    },
    async handler({ params: { id }, body }) {
      sandbox.decide(found(sandbox.find(id), "payment"), body.outcome);
      await payments.check(
        found(await engine.store.read((session) => findPayment(session, id)), "payment"),
        "query",
      );
      return show(id);
    },
  });
}
