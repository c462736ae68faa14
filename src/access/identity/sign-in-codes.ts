import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { Logger } from "pino";
import type { Instant } from "../../core/campaign.ts";
import type { Language } from "../../core/language.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { codeMessage } from "../../notify/messages/code-message.ts";
import { type Sender, SendTimedOut } from "../../notify/messages/message.ts";
import type { Budgets } from "../../notify/messages/sms-budget.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { isSameSecret, randomSecret, sign } from "../../runtime/secret-text.ts";
import type { Contact } from "../../store/reachable.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import type { Allowance, Throttle } from "../../store/throttle.ts";
import { saveShopper } from "./shoppers.ts";
import {
  askForChallenge,
  isKnownDevice,
  rememberDevice,
  type SignInClient,
} from "./sign-in-client.ts";
import {
  afterWrongTry,
  deleteCode,
  findCode,
  type StoredCode,
  saveCode,
  triesLeft,
  withAsker,
} from "./stored-codes.ts";

export const codeSeconds = 300;
export const resendSeconds = 60;
/** Clients give up after ten seconds, and a mail server may take that long over each of its steps. */
const answerWithinMs = 8000;

interface Dependencies {
  readonly settings: Settings;
  readonly store: Store;
  readonly throttle: Throttle;
  readonly budgets: Budgets;
  readonly secret: string;
  readonly log: Logger;
}

interface CodeRequest {
  readonly contact: Contact;
  readonly client: SignInClient;
}

/** `delayed`: the provider has not answered yet. The code works, and may well arrive. */
type Delivery = "sent" | "delayed";

interface Issued {
  readonly digits: string;
  readonly before: StoredCode | undefined;
  readonly after: StoredCode;
}

const wrongCode = refuse("unauthenticated", "The code is wrong, or has expired or been used.");
const notSent: Refusal = {
  ...refuse("busy", "The code could not be sent. Try again."),
  more: { unsent: "provider" },
};

/** One-time codes. They are stored as keyed hashes, since six digits are quickly tried in full. */
export class SignInCodes {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  /** A send that fails counts against neither the person's limits nor the shop's budget. */
  async send(
    request: CodeRequest,
    sender: Sender,
    wording: { shopName: string; language: Language },
  ): Promise<{ delivery: Delivery } | Refusal> {
    const { store, throttle, budgets, log } = this.#use;
    const { contact, client } = request;
    const isKnown = await isKnownDevice(store, contact.address, client);
    const [theirs, budget] = [personAllowances(contact, isKnown), budgets[contact.channel]];
    // One commit before the message goes, so that a busy database cannot spoil a code that was sent.
    const issued = await throttle.takeFor(
      [...theirs, ...(isKnown ? [] : [this.#addressAllowance(client)]), ...budget],
      (session, now) => this.#issue(session, now, request, wording.language),
    );
    if (isRefusal(issued)) return issued;

    const deliver = async (): Promise<Delivery | undefined> => {
      try {
        const envelope = { to: contact.address, ...wording };
        await sender(codeMessage(envelope, issued.digits, codeSeconds / 60));
        return "sent";
      } catch (error) {
        // A mail server's refusal can quote the message.
        const reason = (error as Error).message
          .replaceAll(contact.address, "the recipient")
          .replaceAll(issued.digits, "the code");
        log.warn({ channel: contact.channel, reason }, "a sign-in code could not be sent");
        // A slow provider often delivers, and charges, all the same. That code counts, and must work.
        if (error instanceof SendTimedOut) return "delayed";
        await throttle.restore([...((await this.#withdraw(issued)) ? theirs : []), ...budget]);
        return undefined;
      }
    };
    // Sending goes on after the answer, and a failure then still gives the person their try back.
    const late = once(AbortSignal.timeout(answerWithinMs), "abort");
    const delivery = await Promise.race([deliver(), late.then((): Delivery => "delayed")]);
    return delivery ? { delivery } : notSent;
  }

  /** Spends the code, and answers the person's id, which is made at their first sign-in. */
  async redeem(
    { contact: { address: to }, client }: CodeRequest,
    digits: string,
  ): Promise<{ userId: string } | Refusal> {
    const { store } = this.#use;
    // Tries that cannot succeed must not queue for the writer, ahead of those that can.
    const seen = await store.sideRead(async (session) =>
      findCode(session, to, await session.now()),
    );
    const refusal = seen ? this.#refuseTry(seen, client) : wrongCode;
    if (refusal) return refusal;
    return store.sideTransaction(async (session) => {
      const now = await session.now();
      const code = await findCode(session, to, now, "for update");
      if (!code) return wrongCode;
      const spent = this.#refuseTry(code, client);
      if (spent) return spent;
      if (!isSameSecret(code.code_hash, this.#hash(to, digits))) {
        await saveCode(session, afterWrongTry(code, client));
        return wrongCode;
      }
      await deleteCode(session, to);
      await rememberDevice(session, to, client, now);
      return { userId: await saveShopper(session, to, code.language, now) };
    });
  }

  #refuseTry(code: StoredCode, client: SignInClient): Refusal | undefined {
    const left = triesLeft(code, client);
    if (left === "some") return undefined;
    const canSolve = left === "if_solved" && this.#use.settings.signInChallenge !== "off";
    return canSolve ? askForChallenge() : wrongCode;
  }

  /** A code that is still good is sent again, so that a stranger's request cannot replace it. */
  async #issue(
    session: Session,
    now: Instant,
    { contact: { address: to }, client }: CodeRequest,
    language: Language,
  ): Promise<Issued> {
    const before = await findCode(session, to, now, "for update");
    const seed = before?.seed ?? randomSecret();
    const number = BigInt(`0x${sign(this.#use.secret, "sign-in digits", seed)}`) % 1_000_000n;
    const digits = `${number}`.padStart(6, "0");
    const after = {
      contact: to,
      code_hash: this.#hash(to, digits),
      seed,
      askers: withAsker(before, client),
      tries: 0,
      language,
      expires_at: now + codeSeconds * 1000,
    };
    await saveCode(session, after);
    return { digits, before, after };
  }

  /** Fails if someone has tried the code meanwhile: a provider's outage must give no free guesses. */
  #withdraw({ before, after }: Issued): Promise<boolean> {
    return this.#use.store.sideTransaction(async (session) => {
      const stored = await findCode(session, after.contact, await session.now(), "for update");
      if (!isDeepStrictEqual({ ...stored }, after)) return false;
      await (before ? saveCode(session, before) : deleteCode(session, after.contact));
      return true;
    });
  }

  #addressAllowance({ address, hasSolvedChallenge }: SignInClient): Allowance {
    const perSeconds = 3600;
    if (hasSolvedChallenge)
      return { subject: `solved code from ${address}`, attempts: 2000, perSeconds };
    const whenSpent = this.#use.settings.signInChallenge === "off" ? undefined : askForChallenge;
    return { subject: `code from ${address}`, attempts: 30, perSeconds, whenSpent };
  }

  #hash(to: string, digits: string): string {
    return sign(this.#use.secret, "sign-in code", `${to} ${digits}`);
  }
}

/** These also limit guesses at a person's code, since new tries come only with a new message. */
function personAllowances({ address }: Contact, isOnKnownDevice: boolean): Allowance[] {
  const subject = `code to ${address}${isOnKnownDevice ? " on a known device" : ""}`;
  return [
    { subject, attempts: 10, perSeconds: 86_400 },
    { subject, attempts: 5, perSeconds: 3600 },
    { subject, attempts: 1, perSeconds: resendSeconds },
  ];
}
