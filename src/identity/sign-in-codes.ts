import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import { type Refusal, refuse } from "../domain/refusal.ts";
import { codeMessage } from "../messaging/code-message.ts";
import { type Language, type Sender, SendTimedOut } from "../messaging/message.ts";
import type { Store } from "../store/store.ts";
import type { Contact } from "./contacts.ts";
import { isSameSecret, sign } from "./secret-text.ts";
import { findShopperId, newShopperId } from "./shoppers.ts";
import type { Allowance, Throttle } from "./throttle.ts";

export const codeSeconds = 300;
export const resendSeconds = 60;
const triesPerCode = 5;

interface Dependencies {
  readonly store: Store;
  readonly throttle: Throttle;
  readonly secret: string;
  readonly log: Logger;
}

interface CodeRequest {
  readonly contact: Contact;
  /** Where the request came from. */
  readonly address: string;
}

const wrongCode = refuse("unauthenticated", "The code is wrong, or has expired or been used.");

/** One-time codes. They are stored as keyed hashes, since six digits are quickly tried in full. */
export class SignInCodes {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  /** A new code replaces the one before. A send that fails costs the person nothing, that code included. */
  async send(
    { contact, address }: CodeRequest,
    sender: Sender,
    wording: { shopName: string; language: Language },
  ): Promise<Refusal | undefined> {
    const { store, throttle, log } = this.#use;
    const subject = `code to ${contact.address}`;
    const theirs: Allowance[] = [
      { subject, attempts: 10, perSeconds: 86_400 },
      { subject, attempts: 5, perSeconds: 3600 },
      { subject, attempts: 1, perSeconds: resendSeconds },
    ];
    const refusal = await throttle.take([
      { subject: `code from ${address}`, attempts: 30, perSeconds: 3600 },
      ...theirs,
    ]);
    if (refusal) return refusal;

    const code = `${randomInt(1_000_000)}`.padStart(6, "0");
    try {
      await sender(codeMessage({ to: contact.address, ...wording }, code, codeSeconds / 60));
    } catch (error) {
      // A mail server's refusal can quote the message.
      const reason = (error as Error).message
        .replaceAll(contact.address, "the recipient")
        .replaceAll(code, "the code");
      log.warn({ channel: contact.channel, reason }, "a sign-in code could not be sent");
      // A slow provider often delivers, and charges, all the same. That code counts, and must work.
      if (!(error instanceof SendTimedOut)) {
        await throttle.giveBack(theirs);
        return refuse("busy", "The code could not be sent. Try again.");
      }
    }
    await store.sideTransaction(async (session) => {
      const expires_at = (await session.now()) + codeSeconds * 1000;
      const row = {
        contact: contact.address,
        code_hash: this.#hash(contact, code),
        tries: 0,
        language: wording.language,
        expires_at,
      };
      await session.insertUnlessPresent("sign_in_codes", "contact", row);
      await session.db
        .updateTable("sign_in_codes")
        .set(row)
        .where("contact", "=", row.contact)
        .execute();
    });
    return undefined;
  }

  /** Spends the code, and answers the person's id, which is made at their first sign-in. */
  async redeem(
    { contact, address }: CodeRequest,
    code: string,
  ): Promise<{ userId: string } | Refusal> {
    const { store, throttle } = this.#use;
    const refusal = await throttle.take([
      { subject: `guess from ${address}`, attempts: 100, perSeconds: 3600 },
    ]);
    if (refusal) return refusal;
    return store.sideTransaction(async (session) => {
      const { db, dialect } = session;
      const theirs = ["contact", "=", contact.address] as const;
      const sent = await db
        .selectFrom("sign_in_codes")
        .selectAll()
        .where(...theirs)
        .modifyEnd(dialect.forUpdate)
        .executeTakeFirst();
      const now = await session.now();
      if (!sent || sent.expires_at <= now || sent.tries >= triesPerCode) return wrongCode;
      if (!isSameSecret(sent.code_hash, this.#hash(contact, code))) {
        await db
          .updateTable("sign_in_codes")
          .set({ tries: sent.tries + 1 })
          .where(...theirs)
          .execute();
        return wrongCode;
      }
      await db
        .deleteFrom("sign_in_codes")
        .where(...theirs)
        .execute();
      const { language } = sent;
      const known = await findShopperId(session, contact.address);
      if (known) {
        await db
          .updateTable("shoppers")
          .set({ language })
          .where(...theirs)
          .execute();
        return { userId: known };
      }
      const userId = newShopperId();
      await session.insert("shoppers", [
        { contact: contact.address, id: userId, created_at: now, language },
      ]);
      return { userId };
    });
  }

  #hash({ address }: Contact, code: string): string {
    return sign(this.#use.secret, "sign-in code", `${address} ${code}`);
  }
}
