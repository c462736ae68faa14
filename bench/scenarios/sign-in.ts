import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { ask, forwardedFor, post, withHeaders } from "../calls.ts";
import { measureVisits } from "../measure.ts";
import type { Companion, Scenario } from "../turn.ts";

interface MockSms extends Companion {
  /** By phone number. */
  readonly codes: ReadonlyMap<string, string>;
}

export async function startMockSms(): Promise<MockSms> {
  const codes = new Map<string, string>();
  const server = createServer(async (request, response) => {
    const { data } = (await json(request)) as { data: { to: string; code: string } };
    codes.set(data.to, data.code);
    response.writeHead(204).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const settings = {
    smsProvider: "webhook",
    smsUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    smsSecret: `whsec_${randomBytes(32).toString("base64")}`,
    smsDailyBudget: "1000000",
  };
  return { codes, settings, stop: () => server.close().closeAllConnections() };
}

/** New people, each at an address of their own, ask for a code by phone and exchange it for a token. */
export const signIn: Scenario = (turn) => {
  const { codes } = turn.companion as MockSms;
  let people = 0;
  return measureVisits(turn, async () => {
    people += 1;
    const [to, from] = [`+86${13_800_000_000 + people}`, forwardedFor(people)];
    await ask(turn, withHeaders(post("/v1/sign-in/codes", undefined, { to }), from));
    const code = codes.get(to);
    await ask(turn, withHeaders(post("/v1/sign-in/tokens", undefined, { to, code }), from));
  });
};
