import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { Kinds } from "../core/kinds.ts";
import type { KindNotifications } from "../notify/kind-notifications.ts";
import { version } from "../runtime/config/version.ts";
import { Problem } from "../schemas/problem.ts";
import { sessionCookie } from "./console/session-cookie.ts";
import type { App } from "./create-app.ts";
import { newCampaignByKind } from "./reference-kinds.ts";
import { nameSchemas } from "./reference-names.ts";
import { describeWebhooks } from "./reference-webhooks.ts";

interface Operation {
  requestBody?: {
    required: boolean;
    content: Record<string, { schema: { type?: string; required?: string[] } }>;
  };
  responses: Record<string, unknown>;
}

const problemResponse = {
  description: "An RFC 9457 problem document. Act on its `code`.",
  content: { "application/problem+json": { schema: Problem as object } },
};

/** Serves the OpenAPI document of the routes added after it, and a page that needs no network. */
export async function serveReference(
  app: App,
  publicUrl: string | undefined,
  kinds: Kinds<KindNotifications>,
  fillSlots: <Schema>(schema: Schema) => Schema,
): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Rushgate", version, license: { name: "MIT" } },
      servers: [{ url: publicUrl ?? "/" }],
      webhooks: fillSlots(describeWebhooks(kinds)),
      components: {
        responses: { Problem: fillSlots(problemResponse) },
        securitySchemes: {
          shopperToken: { type: "http", scheme: "bearer", bearerFormat: "JWT" },
          apiKey: { type: "http", scheme: "bearer" },
          consoleSession: { type: "apiKey", in: "cookie", name: sessionCookie },
        },
      },
    },
    transform: ({ url, schema }) =>
      schema?.operationId === "createCampaign"
        ? { url, schema: { ...schema, body: fillSlots(newCampaignByKind(kinds)) } }
        : { url, schema },
    transformObject(document) {
      const openapi = "openapiObject" in document ? document.openapiObject : {};
      const paths = Object.values(openapi.paths ?? {}) as Record<string, Operation>[];
      for (const operation of paths.flatMap(Object.values)) complete(operation);
      return nameSchemas(openapi);
    },
  });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    // The plug-in's own policy allows other hosts, and blanks the page over plain HTTP.
    staticCSP: {
      "default-src": "'self'",
      "img-src": ["'self'", "data:"],
      "style-src": ["'self'", "'unsafe-inline'"],
      "base-uri": "'none'",
      "frame-ancestors": "'none'",
    },
    theme: { title: "Rushgate API" },
  });
  app.get("/openapi.json", { schema: { hide: true } }, async () => app.swagger());
}

/** Adds what is true of every route: it can refuse, and a body with no required field is optional. */
function complete({ requestBody, responses }: Operation): void {
  responses.default = { $ref: "#/components/responses/Problem" };
  if (requestBody) {
    requestBody.required = Object.values(requestBody.content).some(
      ({ schema }) => schema.type !== "object" || schema.required?.length,
    );
  }
}
