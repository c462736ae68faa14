import nodemailer, { type Transporter } from "nodemailer";
import type { Branding } from "../print/branding.ts";
import { mailBody } from "./mail-body.ts";
import { type Sender, SendTimedOut, sendTimeoutMs } from "./message.ts";

/** Someone may be waiting for a sign-in code. */
const logoPatienceMs = 2000;

function transportTo(smtpUrl: string): Transporter {
  // Nodemailer takes its options from the URL's query, and would otherwise wait for minutes.
  const url = new URL(smtpUrl);
  for (const limit of ["connectionTimeout", "greetingTimeout", "socketTimeout"]) {
    if (!url.searchParams.has(limit)) url.searchParams.set(limit, `${sendTimeoutMs}`);
  }
  return nodemailer.createTransport(url.href);
}

/** Rejects with Nodemailer's error unless the server takes the connection and the password. */
export async function signInToSmtp(smtpUrl: string): Promise<void> {
  await transportTo(smtpUrl).verify();
}

export function smtpSender(smtpUrl: string, from: string, branding: Branding): Sender {
  const transport = transportTo(smtpUrl);
  return async (message) => {
    const body = mailBody(message, await branding.get(logoPatienceMs));
    await transport
      .sendMail({
        from: { name: message.shopName, address: from },
        to: { name: "", address: message.to },
        messageId: `<${message.id}@${from.split("@")[1]}>`,
        subject: message.subject,
        ...body,
      })
      .catch((error: Error) => {
        // A mail server's refusal can quote the message.
        for (const { printedCode } of message.enclosure?.passes.each ?? [])
          error.message = error.message.replaceAll(printedCode, "the code");
        // Timeouts on connecting and on the greeting, when nothing was sent, have other messages.
        throw error.message === "Timeout" ? new SendTimedOut(error.message) : error;
      });
  };
}
