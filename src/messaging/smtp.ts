import nodemailer from "nodemailer";
import { type Sender, SendTimedOut, sendTimeoutMs } from "./message.ts";

export function smtpSender(smtpUrl: string, from: string): Sender {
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
        messageId: `<${message.id}@${from.split("@")[1]}>`,
        subject: message.subject,
        text: message.text,
      })
      .catch((error: Error) => {
        // Timeouts on connecting and on the greeting, when nothing was sent, have other messages.
        throw error.message === "Timeout" ? new SendTimedOut(error.message) : error;
      });
  };
}
