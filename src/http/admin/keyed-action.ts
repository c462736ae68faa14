import type { FastifyRequest } from "fastify";
import { stringify } from "safe-stable-stringify";
import { secretDigestOf } from "../../runtime/secret-text.ts";
import { digestOf } from "../../schemas/request-digest.ts";
import type { OperatorAction } from "../../store/operator-log.ts";
import { operatorActionOf } from "./require-operator.ts";

/** As `operatorActionOf`, for a route that takes an `Idempotency-Key`. Keys are scoped to the caller. */
export function keyedActionOf(
  request: FastifyRequest,
  target?: string,
  details?: object,
): OperatorAction {
  const operatorAction = operatorActionOf(request, target, details);
  const { actor, headers, params, body } = request;
  const key = headers["idempotency-key"];
  if (key === undefined) return operatorAction;
  return {
    ...operatorAction,
    key: {
      id: secretDigestOf(stringify([actor.kind, actor.id, key])),
      digest: digestOf(stringify([operatorAction.action, params, body])),
    },
  };
}
