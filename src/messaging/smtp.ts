import nodemailer from "nodemailer";
import { type CodeSender, SendTimedOut, sendTimeoutMs, wordingOf } from "./code-message.ts";

export function smtpSender(smtpUrl: string, from: string): CodeSender {
  // Nodemailer takes its options from the URL's query, and would otherwise wait for minutes.
  const url = new URL(smtpUrl);
  for (const limit of ["connectionTimeout", "greetingTimeout", "socketTimeout"]) {
    if (!url.searchParams.has(limit)) url.searchParams.set(limit, `${sendTimeoutMs}`);
  }
  const transport = nodemailer.createTransport(url.href);
  return async (message) => {
    await transport
      .sendMail({
        from: { name: message.shopName, address: from },
        to: { name: "", address: message.to },
        ...wordingOf(message),
      })
      .catch((error: Error) => {
        // Timeouts on connecting and on the greeting, when nothing was sent, have other messages.
        throw error.message === "Timeout" ? new SendTimedOut(error.message) : error;
      });
  };
}
