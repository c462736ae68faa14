import type { FastifyRequest } from "fastify";
import Type, { type Static } from "typebox";
import { parseContact } from "../../access/identity/contacts.ts";
import { createBuiltInMinter } from "../../access/identity/shopper-tokens.ts";
import { findContact, newShopperId } from "../../access/identity/shoppers.ts";
import type { SignInClient } from "../../access/identity/sign-in-client.ts";
import { codeSeconds, resendSeconds } from "../../access/identity/sign-in-codes.ts";
import { languages } from "../../core/language.ts";
import { Refused, refuse, refuseField } from "../../core/refusal.ts";
import type { Sender } from "../../notify/messages/message.ts";
import { waysToSignIn } from "../../runtime/config/sign-in-settings.ts";
import { PuzzleOut } from "../../schemas/fairness.ts";
import { choice, fields, NoFields, nullable, text } from "../../schemas/fields.ts";
import type { Contact } from "../../store/reachable.ts";
import { accepted } from "../answer.ts";
import type { App } from "../create-app.ts";
import { requireJsonType } from "../origins.ts";
import type { Services } from "../services.ts";
import { challengedClientOf, signInClientOf } from "../sign-in-client.ts";

const tags = ["Shopper sign-in"];
const To = text(1, 300, {
  description: "An email address or a mobile number, as the shopper typed it.",
});
const signingIn = { scope: "sign-in", action: "code" };
const SignedIn = Type.Object({ token: Type.String(), userId: Type.String() });

/** Built-in sign-in, for shops that have no application of their own to mint tokens. */
export function signInRoutes(app: App, services: Services): void {
  const { settings, senders, signInCodes, shopProfile, fairness, engine } = services;
  const mint = createBuiltInMinter(services.secrets);
  const signedIn = (userId: string): Static<typeof SignedIn> => ({
    userId,
    token: mint({ sub: userId }),
  });

  const ways = waysToSignIn(settings);
  const usable = [
    ...(ways.email ? ["an email address"] : []),
    ...(ways.phone ? [`a mobile number in ${settings.phoneRegions.join(", ")}`] : []),
  ];

  function reach(typed: string): { contact: Contact; sender: Sender } {
    if (usable.length === 0)
      throw new Refused(refuse("not_found", "Sign-in by code is not set up."));
    const contact = parseContact(typed, settings.phoneRegions);
    const sender = contact && ways[contact.channel] && senders[contact.channel];
    if (!contact || !sender) throw new Refused(refuseField("to", `must be ${usable.join(" or ")}`));
    return { contact, sender };
  }

  const { signInChallenge } = settings;
  const challenges =
    signInChallenge === "when_crowded" ? fairness.proofsOfWork : fairness.challenges;

  async function clientAskingFor(contact: Contact, request: FastifyRequest): Promise<SignInClient> {
    if (signInChallenge === "off") return signInClientOf(request);
    return challengedClientOf(request, challenges, {
      ...signingIn,
      userId: contact.address,
      when: signInChallenge === "when_crowded" ? undefined : signInChallenge,
      now: engine.clock.now(),
    });
  }

  app.post("/v1/sign-in/codes", {
    // Any site could otherwise have its visitors' browsers ask for codes at the shop's expense.
    onRequest: requireJsonType,
    schema: {
      operationId: "sendCode",
      tags,
      summary: "Send a one-time code",
      body: fields({ to: To, language: Type.Optional(choice(languages)) }),
      response: {
        201: Type.Object({
          validSeconds: Type.Integer(),
          resendSeconds: Type.Integer(),
          delayed: Type.Optional(
            Type.Boolean({ description: "True if the provider has not confirmed it yet." }),
          ),
        }),
      },
    },
    async handler(request, reply) {
      const { to, language = "en" } = request.body;
      const { contact, sender } = reach(to);
      const client = await clientAskingFor(contact, request);
      const shopName = (await shopProfile.get()).name;
      const { delivery } = accepted(
        await signInCodes.send({ contact, client }, sender, { shopName, language }),
      );
      const delayed = delivery === "delayed" || undefined;
      return reply.code(201).send({ validSeconds: codeSeconds, resendSeconds, delayed });
    },
  });

  app.post("/v1/sign-in/challenges", {
    schema: {
      operationId: "getSignInChallenge",
      tags,
      summary: "A challenge to solve, if sending or redeeming a code answered `challenge_required`",
      body: fields({ to: To }),
      response: { 201: PuzzleOut },
    },
    handler: async ({ body }, reply) =>
      reply
        .code(201)
        .send(await challenges.issue({ ...signingIn, userId: reach(body.to).contact.address })),
  });

  app.post("/v1/sign-in/tokens", {
    schema: {
      operationId: "redeemCode",
      tags,
      summary: "Exchange a code for a shopper's token",
      body: fields({ to: To, code: text(1, 20) }),
      response: { 201: SignedIn },
    },
    async handler(request, reply) {
      const { contact } = reach(request.body.to);
      const code = request.body.code.normalize("NFKC").replace(/\s/g, "");
      const use = { ...signingIn, userId: contact.address, now: engine.clock.now() };
      const client = await challengedClientOf(request, challenges, use);
      const { userId } = accepted(await signInCodes.redeem({ contact, client }, code));
      return reply.code(201).send(signedIn(userId));
    },
  });

  if (!settings.isDemo) return;
  app.post("/v1/sign-in/guest", {
    schema: {
      operationId: "signInAsGuest",
      tags,
      summary: "Become a new shopper. Only `rushgate demo` has this route",
      body: NoFields,
      response: { 201: SignedIn },
    },
    handler: async (_request, reply) => reply.code(201).send(signedIn(newShopperId())),
  });
}

export function accountRoute(app: App, { engine, signOuts }: Services): void {
  app.post("/v1/sign-out", {
    schema: {
      operationId: "endToken",
      tags,
      summary: "End this token, if it came from built-in sign-in",
      body: NoFields,
      response: { 200: NoFields },
    },
    async handler({ shopper: { issued } }) {
      const detail = "This is your application's token, which works until its exp.";
      await signOuts.add(accepted(issued ?? refuse("wrong_state", detail)));
      return {};
    },
  });

  app.get("/v1/me", {
    schema: {
      operationId: "getMe",
      tags: ["Shop"],
      summary: "Whose token this is",
      response: {
        200: Type.Object({
          userId: Type.String(),
          name: nullable(Type.String()),
          level: Type.Integer(),
          tags: Type.Array(Type.String()),
          contact: nullable(
            Type.String({ description: "What they signed in with, if by a code." }),
          ),
        }),
      },
    },
    handler: async ({ shopper }) => ({
      ...shopper,
      tags: [...shopper.tags],
      contact: await findContact(engine.store, shopper.userId),
    }),
  });
}
