import { type IncomingMessage, maxHeaderSize, type Server, type ServerResponse } from "node:http";
import type { TypeBoxTypeProvider } from "@fastify/type-provider-typebox";
import Fastify, {
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from "fastify";
import type { Logger } from "pino";
import { Refused, refuse, refuseField } from "../core/refusal.ts";
import { throttledLogger } from "../runtime/log.ts";
import { serializerOf } from "../schemas/serializer.ts";
import { isOutage } from "../store/store-error.ts";
import { UpgradeOnlyWebSockets } from "./live/upgrade-only-websockets.ts";
import { paceRequests } from "./pacing.ts";
import { endWithProblem, internalError, type Problem, sendProblem } from "./problem.ts";
import { requestIds } from "./request-ids.ts";
import { compileValidator } from "./validation.ts";

export type App = FastifyInstance<
  Server,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  TypeBoxTypeProvider
>;

const defaultBodyLimitBytes = 64 * 1024;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** An HTTP server with no routes: how bodies are read, checked and refused. */
export function createApp(log: Logger, trustProxy: string[] | undefined): App {
  const faults = throttledLogger(log);
  const onError = (error: FastifyError, request: FastifyRequest, reply: FastifyReply): void =>
    sendProblem(reply, problemOf(error, request, faults));
  const app = Fastify({
    http: { IncomingMessage: UpgradeOnlyWebSockets as typeof IncomingMessage },
    trustProxy: trustProxy ?? false,
    genReqId: requestIds(trustProxy),
    bodyLimit: defaultBodyLimitBytes,
    requestTimeout: 30_000,
    // A request that arrives on an open connection while the node drains is still served.
    return503OnClosing: false,
    forceCloseConnections: "idle",
    routerOptions: { maxParamLength: 1024 },
    frameworkErrors: onError,
    clientErrorHandler(error, socket): void {
      const refusal =
        error.code === "HPE_HEADER_OVERFLOW"
          ? refuse("too_large", `The headers must be at most ${maxHeaderSize} bytes.`)
          : refuse("invalid_request", `The request could not be read: ${error.message}`);
      endWithProblem(socket, refusal);
    },
  }).withTypeProvider<TypeBoxTypeProvider>();

  app.addHook("onRequest", (request, reply, proceed) => {
    reply.header("x-request-id", request.id);
    proceed();
  });
  paceRequests(app);
  // Compiling every route's schemas would take most of a node's start.
  app.setValidatorCompiler(onFirstUse(compileValidator));
  app.setSerializerCompiler(onFirstUse(({ schema }: { schema: object }) => serializerOf(schema)));
  app.setErrorHandler(onError);
  app.setNotFoundHandler((_request, reply) => sendProblem(reply, refuse("not_found")));
  app.removeAllContentTypeParsers();
  // `curl -d` calls its body a form. Routes that another site could abuse ask for the right type.
  app.addContentTypeParser(
    ["application/json", "*"],
    { parseAs: "buffer" },
    (_request, bytes, done) => {
      let body: unknown;
      try {
        body = bytes.length === 0 ? undefined : JSON.parse(utf8.decode(bytes as Buffer));
      } catch (error) {
        const cause = (error as Error).message;
        return done(new Refused(refuseField("body", `is not valid UTF-8 JSON: ${cause}`)));
      }
      done(null, body);
    },
  );
  return app;
}

function onFirstUse<Route, Input, Output>(
  compile: (route: Route) => (input: Input) => Output,
): (route: Route) => (input: Input) => Output {
  return (route) => {
    let compiled: ((input: Input) => Output) | undefined;
    return (input) => {
      compiled ??= compile(route);
      return compiled(input);
    };
  };
}

export function problemOf(error: FastifyError, request: FastifyRequest, log: Logger): Problem {
  if (error instanceof Refused) return error.refusal;
  if (error.statusCode === 413) {
    return refuse("too_large", `The body must be at most ${request.routeOptions.bodyLimit} bytes.`);
  }
  if (error.statusCode !== undefined && error.statusCode < 500)
    return refuse("invalid_request", error.message);
  if (isOutage(error)) return refuse("busy");
  log.error(
    { err: error, requestId: request.id, route: request.routeOptions.url },
    "a request failed",
  );
  return internalError;
}
