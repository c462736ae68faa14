import type { FastifyRequest } from "fastify";
import Type from "typebox";
import { languages } from "../../core/language.ts";
import { Refused } from "../../core/refusal.ts";
import { operatorActionOf } from "../../http/admin/require-operator.ts";
import { bareAddress } from "../../http/client-address.ts";
import type { App } from "../../http/create-app.ts";
import type { Services } from "../../http/services.ts";
import { choice, fields, named, nullable, text } from "../../schemas/fields.ts";
import { PageOf, shortListQuery, toShortPage } from "../../schemas/paging.ts";
import { addressProofOf, proofPath } from "./address-proof.ts";
import { Checklist } from "./checklist.ts";
import { checkNames, checkStatuses, findings } from "./findings.ts";
import type { Arrival } from "./set-up.ts";

const tags = ["Go live"];
const config = { needs: "shop:write" } as const;

const CheckOut = named("Check", {
  check: choice(checkNames),
  status: choice(checkStatuses),
  finding: choice(findings),
  variables: Type.Array(Type.String(), { description: "The settings to look at." }),
  detail: nullable(Type.String({ description: "What was seen: an address, or an error's code." })),
});

export function checklistRoutes(app: App, services: Services): void {
  const checklist = new Checklist(services);

  app.get("/v1/admin/checklist", {
    config,
    schema: {
      operationId: "runChecklist",
      tags,
      summary: "Test the public address, the mail server, the payment keys and the set-up",
      description: "It sends no message and moves no money. It can take twenty seconds.",
      querystring: shortListQuery,
      response: { 200: PageOf(CheckOut) },
    },
    handler: async (request) => toShortPage(await checklist.run(arrivalOf(request)), request.query),
  });

  app.post("/v1/admin/checklist/messages", {
    config,
    schema: {
      operationId: "sendTestMessage",
      tags,
      summary: "Send a test by mail or SMS: at most ten of each in an hour",
      body: fields({
        channel: choice(["email", "phone"]),
        to: text(1, 300),
        language: Type.Optional(choice(languages)),
      }),
      response: { 200: CheckOut },
    },
    async handler(request) {
      const outcome = await checklist.sendTest(request.body, operatorActionOf(request));
      if ("code" in outcome) throw new Refused(outcome);
      return outcome;
    },
  });
}

/** The checklist's other end. It is public, so that no credential is sent to an untested address. */
export function addressProofRoute(app: App, services: Services): void {
  const addressProof = addressProofOf(services);
  app.get(proofPath, {
    schema: {
      operationId: "proveAddress",
      tags,
      summary: "An answer by which this installation knows its own public address",
      querystring: Type.Object({ nonce: text(1, 64) }),
      response: { 200: Type.Object({ proof: Type.String() }) },
    },
    async handler({ query }, reply) {
      reply.header("cache-control", "no-store");
      return { proof: addressProof(query.nonce) };
    },
  });
}

function arrivalOf({ socket, headers, ip, ips = [] }: FastifyRequest): Arrival {
  return {
    peer: bareAddress(socket.remoteAddress ?? ""),
    client: bareAddress(ip),
    isForwarded: Boolean(headers["x-forwarded-for"]),
    // The list runs from the peer through each trusted proxy.
    isTrusted: ips.length > 1,
  };
}
