import type { FastifyReply, FastifyRequest } from "fastify";
import Type, { type Static } from "typebox";
import type { Use } from "../../access/fairness/challenges/challenges.ts";
import type { Credentials, OperatorSession } from "../../access/identity/operator-sessions.ts";
import { actorOf } from "../../access/identity/operators.ts";
import { isOwnerToken, ownerLinkMinutes } from "../../access/identity/owner-link.ts";
import { permissionsOf } from "../../core/permissions.ts";
import { isRefusal, Refused, refuse, refuseField } from "../../core/refusal.ts";
import { PuzzleOut } from "../../schemas/fairness.ts";
import { fields, NoFields, named, nullable, text } from "../../schemas/fields.ts";
import {
  NewPassword,
  OperatorName,
  OperatorOut,
  PermissionName,
  presentOperator,
  TypedPassword,
  Username,
} from "../admin/operator-schemas.ts";
import { accepted } from "../answer.ts";
import type { App } from "../create-app.ts";
import { requireJsonType } from "../origins.ts";
import type { Services } from "../services.ts";
import { challengedClientOf, signInClientOf } from "../sign-in-client.ts";
import { csrfTokenOf, findSession, setSessionCookie } from "./session-cookie.ts";

const tags = ["Console sign-in"];

const SessionOut = named("Session", {
  operator: OperatorOut,
  permissions: Type.Array(PermissionName),
  csrfToken: Type.String({ description: "Send it as `Rushgate-Csrf` on every call but GET." }),
});

const StateOut = Type.Object({
  session: nullable(SessionOut),
  needsOwner: Type.Boolean({ description: "Nobody can sign in until the owner is created." }),
});

function guessing(username: string): Use {
  return { scope: "console", action: "password", userId: username };
}

/** For a request that came with a session or the owner's link. */
function identified(request: FastifyRequest, username: string, password: string): Credentials {
  return { username, password, client: signInClientOf(request), isIdentified: true };
}

/** How an operator's browser gets and ends its cookie. */
export function sessionRoutes(scope: App, services: Services): void {
  const { sessions, operators, secrets, engine } = services;
  const { proofsOfWork } = services.fairness;

  // Another site could otherwise sign a browser in as someone else.
  scope.addHook("onRequest", requireJsonType);
  scope.addHook("onRequest", async (_request, reply) => {
    reply.header("cache-control", "no-store");
  });

  function present({ token, operator }: OperatorSession): Static<typeof SessionOut> {
    return {
      operator: presentOperator(operator),
      permissions: [...permissionsOf(services.kinds, operator.role)],
      csrfToken: csrfTokenOf(token, services),
    };
  }

  async function signIn(
    reply: FastifyReply,
    credentials: Credentials,
  ): Promise<Static<typeof SessionOut>> {
    const session = accepted(await sessions.signIn(credentials));
    setSessionCookie(reply, services, session.token);
    return present(session);
  }

  async function requireSession(request: FastifyRequest): Promise<OperatorSession> {
    return accepted(
      (await findSession(request, services)) ?? refuse("unauthenticated", "Sign in first."),
    );
  }

  scope.get("/v1/console/session", {
    schema: {
      operationId: "getSession",
      tags,
      summary: "Who is signed in",
      response: { 200: StateOut },
    },
    async handler(request) {
      const session = await findSession(request, services);
      return {
        session: session ? present(session) : null,
        needsOwner: !session && (await operators.isEmpty()),
      };
    },
  });

  scope.post("/v1/console/session", {
    schema: {
      operationId: "signIn",
      tags,
      summary: "Sign in as an operator",
      body: fields({ username: text(1, 200), password: TypedPassword }),
      response: { 201: SessionOut },
    },
    async handler(request, reply) {
      const client = await challengedClientOf(request, proofsOfWork, {
        ...guessing(request.body.username),
        now: engine.clock.now(),
      });
      const session = await signIn(reply, { ...request.body, client });
      return reply.code(201).send(session);
    },
  });

  scope.post("/v1/console/challenges", {
    schema: {
      operationId: "getConsoleChallenge",
      tags,
      summary: "A challenge to solve, if signing in answered `challenge_required`",
      body: fields({ username: text(1, 200) }),
      response: { 201: PuzzleOut },
    },
    handler: async ({ body }, reply) =>
      reply.code(201).send(await proofsOfWork.issue(guessing(body.username))),
  });

  scope.delete(
    "/v1/console/session",
    { schema: { operationId: "signOut", tags, summary: "Sign out", response: { 200: NoFields } } },
    async (request, reply) => {
      const session = await findSession(request, services);
      if (session) await sessions.signOut(session);
      setSessionCookie(reply, services);
      return {};
    },
  );

  scope.post("/v1/console/owner", {
    schema: {
      operationId: "createOwner",
      tags,
      summary: "Create the first operator, and sign in",
      body: fields({
        token: text(1, 200, { description: "From the link that the server printed." }),
        username: Username,
        name: OperatorName,
        password: NewPassword,
      }),
      response: { 201: SessionOut },
    },
    async handler({ body: { token, ...owner } }, reply) {
      if (!isOwnerToken(secrets.secret, token, engine.clock.now())) {
        const detail = `The link is wrong, or over ${ownerLinkMinutes} minutes old. Restart the server for a new one.`;
        throw new Refused(refuse("forbidden", detail));
      }
      accepted(await operators.create({ ...owner, role: "owner" }));
      const session = await signIn(
        reply,
        identified(reply.request, owner.username, owner.password),
      );
      return reply.code(201).send(session);
    },
  });

  scope.post("/v1/console/password", {
    schema: {
      operationId: "changePassword",
      tags,
      summary: "Change your own password, which ends your other sessions",
      body: fields({ currentPassword: TypedPassword, newPassword: NewPassword }),
      response: { 200: SessionOut },
    },
    async handler(request, reply) {
      const { operator } = await requireSession(request);
      const { username } = operator;
      const { currentPassword: password, newPassword } = request.body;
      const checked = await sessions.checkPassword(identified(request, username, password));
      // A 401 would tell the console that the session has ended.
      const isWrong = isRefusal(checked) && checked.code === "unauthenticated";
      accepted(isWrong ? refuseField("currentPassword", "is wrong") : checked);
      const operatorAction = { actor: actorOf(operator), action: "changePassword" };
      accepted(await operators.edit(operator.id, { password: newPassword }, operatorAction));
      return signIn(reply, identified(request, username, newPassword));
    },
  });
}
