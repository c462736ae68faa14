import type { Language } from "../../core/language.ts";
import type { Enclosure } from "./enclosure.ts";

export interface Message {
  /** The same each time that this message is sent. */
  readonly id: string;
  /** `sign_in.code`, or `notice.` and the notice's type. */
  readonly type: string;
  /** An email address, or a phone number in E.164. */
  readonly to: string;
  readonly shopName: string;
  readonly language: Language;
  readonly subject: string;
  readonly text: string;
  /** These four are for mail only. The heading is by default the subject. */
  readonly heading?: string;
  /** The part of the text that the reader has come for. */
  readonly highlight?: string;
  readonly link?: string | undefined;
  readonly enclosure?: Enclosure | undefined;
  /** For providers that word the message themselves. */
  readonly variables: Readonly<Record<string, string>>;
  /** The amount among the variables as a bare number, such as 1299.50, and its currency's code. */
  readonly money?: { readonly amount: string; readonly currency: string };
}

/** Rejects unless the provider accepted the message. Its error must not contain a secret. */
export type Sender = (message: Message) => Promise<void>;

export const sendTimeoutMs = 10_000;

/** A sender's error for a provider that took the message and never answered. It may yet arrive. */
export class SendTimedOut extends Error {}

/** A sender's error, fit for logs and operators. A mail server that refuses a sign-in can quote the credentials. */
export function reasonOf(error: unknown, to: string): string {
  const { code, message } = error as Error & { code?: string };
  if (code === "EAUTH") return "The mail server refused the user name or password.";
  return message.replaceAll(to, "the recipient");
}
