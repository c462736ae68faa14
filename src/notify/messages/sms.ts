import Aliyun from "@alicloud/pop-core";
import { SetupError } from "../../runtime/config/setup-error.ts";
import { signedHeaders } from "../webhooks/signature.ts";
import { type Message, type Sender, SendTimedOut, sendTimeoutMs } from "./message.ts";

interface SmsAccount {
  readonly url: string | undefined;
  readonly account: string;
  readonly secret: string;
  readonly from: string;
  readonly templateFor: (message: Message) => string | undefined;
}

/** Aliyun sends only approved templates, so the wording is the template's. */
function aliyun({ url, account, secret, from, templateFor }: SmsAccount): Sender {
  const client = new Aliyun({
    endpoint: url ?? "https://dysmsapi.aliyuncs.com",
    apiVersion: "2017-05-25",
    accessKeyId: account,
    accessKeySecret: secret,
  });
  return async (message) => {
    const { to, variables, money } = message;
    // A variable takes 35 characters at most.
    const title = variables.title && [...variables.title].slice(0, 35).join("");
    const parameters = {
      PhoneNumbers: to.replace("+", ""),
      SignName: from,
      TemplateCode: templateFor(message),
      // A template's variable for money takes a bare number, with no sign or separators.
      TemplateParam: JSON.stringify({ ...variables, title, ...money }),
    };
    // Only the error's code is passed on: its message can quote the request, sign-in code and all.
    const reply = await client
      .request<{ Code?: string }>("SendSms", parameters, { method: "POST", timeout: sendTimeoutMs })
      .catch((error: { code?: string; name: string }) => ({ Code: error.code ?? error.name }));
    if (/Timeout/.test(reply.Code ?? "")) throw new SendTimedOut("Aliyun did not answer in time");
    if (reply.Code !== "OK") throw new Error(`Aliyun did not accept the message: ${reply.Code}`);
  };
}

function twilio({ url = "https://api.twilio.com", account, secret, from }: SmsAccount): Sender {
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
      Body: message.text,
    });
    return post("Twilio", endpoint, { authorization }, form);
  };
}

/** Signed in the Standard Webhooks format. */
function webhook({ url = "", secret }: SmsAccount): Sender {
  if (!/^whsec_[A-Za-z0-9+/]{32,88}={0,2}$/.test(secret) || (secret.length - 6) % 4 !== 0) {
    throw new SetupError(
      "RUSHGATE_SMS_SECRET must be whsec_ and then 24 to 64 random bytes in base64. " +
        "`echo whsec_$(openssl rand -base64 32)` makes one.",
    );
  }
  return ({ id, type, to, variables, language, text }) => {
    const data = { to, ...variables, language, text };
    const body = JSON.stringify({ type, timestamp: new Date().toISOString(), data });
    return post("The webhook", new URL(url), signedHeaders([secret], id, body), body);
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
