import { randomUUID } from "node:crypto";
import Aliyun from "@alicloud/pop-core";
import { Webhook } from "standardwebhooks";
import { SetupError } from "../config/setup-error.ts";
import { type CodeSender, SendTimedOut, sendTimeoutMs, wordingOf } from "./code-message.ts";

interface SmsAccount {
  readonly url: string | undefined;
  readonly account: string;
  readonly secret: string;
  readonly from: string;
  readonly template: string;
}

/** Aliyun sends only approved templates, so the wording is the template's. */
function aliyun({ url, account, secret, from, template }: SmsAccount): CodeSender {
  const client = new Aliyun({
    endpoint: url ?? "https://dysmsapi.aliyuncs.com",
    apiVersion: "2017-05-25",
    accessKeyId: account,
    accessKeySecret: secret,
  });
  return async ({ to, code }) => {
    const parameters = {
      PhoneNumbers: to.replace("+", ""),
      SignName: from,
      TemplateCode: template,
      TemplateParam: JSON.stringify({ code }),
    };
    // Only the error's code is passed on: its message can quote the request, sign-in code and all.
    const reply = await client
      .request<{ Code?: string }>("SendSms", parameters, { method: "POST", timeout: sendTimeoutMs })
      .catch((error: { code?: string; name: string }) => ({ Code: error.code ?? error.name }));
    if (/Timeout/.test(reply.Code ?? "")) throw new SendTimedOut("Aliyun did not answer in time");
    if (reply.Code !== "OK") throw new Error(`Aliyun did not accept the message: ${reply.Code}`);
  };
}

function twilio({ url = "https://api.twilio.com", account, secret, from }: SmsAccount): CodeSender {
  const endpoint = new URL(
    `/2010-04-01/Accounts/${encodeURIComponent(account)}/Messages.json`,
    url,
  );
  const authorization = `Basic ${Buffer.from(`${account}:${secret}`).toString("base64")}`;
  const sender = /^MG[0-9a-f]{32}$/i.test(from) ? "MessagingServiceSid" : "From";
  return (message) => {
    const form = new URLSearchParams({
      To: message.to,
      [sender]: from,
      Body: wordingOf(message).text,
    });
    return post("Twilio", endpoint, { authorization }, form);
  };
}

/** Signed in the Standard Webhooks format. */
function webhook({ url = "", secret }: SmsAccount): CodeSender {
  if (!/^whsec_[A-Za-z0-9+/]{32,88}={0,2}$/.test(secret) || (secret.length - 6) % 4 !== 0) {
    throw new SetupError(
      "RUSHGATE_SMS_SECRET must be whsec_ and then 24 to 64 random bytes in base64. " +
        "`echo whsec_$(openssl rand -base64 32)` makes one.",
    );
  }
  const signer = new Webhook(secret);
  return (message) => {
    const { to, code, language } = message;
    const [id, now] = [`msg_${randomUUID()}`, new Date()];
    const data = { to, code, language, text: wordingOf(message).text };
    const body = JSON.stringify({ type: "sign_in.code", timestamp: now.toISOString(), data });
    const headers = {
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": `${Math.floor(now.getTime() / 1000)}`,
      "webhook-signature": signer.sign(id, now, body),
    };
    return post("The webhook", new URL(url), headers, body);
  };
}

export const smsSenders = { aliyun, twilio, webhook };

async function post(
  name: string,
  url: URL,
  headers: Record<string, string>,
  body: string | URLSearchParams,
): Promise<void> {
  const signal = AbortSignal.timeout(sendTimeoutMs);
  const response = await fetch(url, {
    method: "POST",
    headers,
    body,
    signal,
    redirect: "manual",
  }).catch((error: Error & { cause?: { code?: string } }) => {
    if (signal.aborted) throw new SendTimedOut(`${name} did not answer in time`);
    // The message can quote the URL, which can hold a secret.
    throw new Error(`${name} could not be reached: ${error.cause?.code ?? error.name}`);
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`${name} answered ${response.status}`);
}
