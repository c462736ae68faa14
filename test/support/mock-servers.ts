// Loopback servers in the place of those that carry sign-in codes.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { domainToASCII } from "node:url";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { fromNewAddress } from "./operators.ts";

export const webhookSecret = `whsec_${Buffer.from("thirty-two bytes for these tests").toString("base64")}`;

/** Keeps each request, and answers what `reply` gives: `[status, body, headers]`. */
export async function startProvider() {
  const provider = { requests: [], reply: () => [200, { Code: "OK" }] };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const received = { method, url, headers, body: await text(request) };
    provider.requests.push(received);
    const [status, body, more] = (await provider.reply(received)) ?? [];
    if (status === undefined) return response.destroy();
    response.writeHead(status, { "content-type": "application/json", ...more });
    response.end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(provider, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  });
}

/** Keeps each mail, and refuses it if `refusal` gives a reason. */
export async function startMailServer() {
  const mailServer = { mails: [], refusal: () => undefined };
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    closeTimeout: 1,
    onAuth({ username, password }, _session, done) {
      const isRight = username === "shop" && password === "mail p@ssword";
      done(isRight ? null : new Error("Wrong password"), { user: username });
    },
    async onData(stream, { envelope }, done) {
      const raw = await text(stream).catch(() => undefined);
      // The connection closed midway, so there is no mail.
      if (raw === undefined) return;
      const mail = {
        from: envelope.mailFrom.address,
        // The server shows an international domain decoded.
        to: envelope.rcptTo.map(({ address }) => address.replace(/[^@]+$/, domainToASCII)),
        ...(await readMail(raw)),
      };
      mailServer.mails.push(mail);
      const reason = mailServer.refusal(mail);
      done(reason && Object.assign(new Error(reason), { responseCode: 550 }));
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const smtpUrl = `smtp://shop:mail%20p%40ssword@127.0.0.1:${server.server.address().port}`;
  return Object.assign(mailServer, {
    settings: { smtpUrl, mailFrom: "shop@example.com" },
    stop: () => new Promise((resolve) => server.close(resolve)),
  });
}

async function readMail(raw) {
  const parsed = await simpleParser(raw, { keepCidLinks: true, skipTextToHtml: true });
  const { subject, html, attachments, text = "" } = parsed;
  const [head] = raw.split("\r\n\r\n");
  const code = /\d{6}/.exec(text)?.[0];
  return { head, subject, html, attachments, text: text.trim(), code, size: raw.length };
}

/** Both channels, and the settings that make a node use them. */
export async function startCouriers() {
  const [provider, mailServer] = [await startProvider(), await startMailServer()];
  const sms = { smsProvider: "webhook", smsUrl: provider.url, smsSecret: webhookSecret };
  return {
    provider,
    mailServer,
    settings: { ...mailServer.settings, ...sms },
    /** The codes that went to an address or a number, oldest first. */
    codesTo: (recipient) =>
      [...mailServer.mails, ...provider.requests.map(({ body }) => JSON.parse(body).data)]
        .filter(({ to }) => `${to}` === recipient)
        .map(({ code }) => code),
    stop: () => Promise.all([provider.stop(), mailServer.stop()]),
  };
}

export function askForCode(api, to, { headers = fromNewAddress(), ...body } = {}) {
  return api.send("POST", "/v1/sign-in/codes", { headers, body: { to, ...body } });
}

export function redeem(api, to, code, headers = fromNewAddress()) {
  return api.send("POST", "/v1/sign-in/tokens", { headers, body: { to, code } });
}

/** Gives `{token, userId}`. `to` must be in its usual spelling. */
export async function signInByCode(api, couriers, to) {
  await askForCode(api, to);
  return (await redeem(api, to, couriers.codesTo(to).at(-1))).body;
}
