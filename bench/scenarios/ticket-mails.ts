import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { SMTPServer } from "smtp-server";
import { createTokenMinter } from "../../src/access/identity/shopper-tokens.ts";
import type { Given } from "../arena.ts";
import { ask, longHolds, manage, openCampaign, order } from "../calls.ts";
import { maxWorkSeconds } from "../crowd.ts";
import type { Companion } from "../turn.ts";
import type { Job } from "./long-jobs.ts";

interface MockMail extends Companion {
  /** How many mails have come with a PDF. */
  countPdfs(): number;
  /** For a shopper who can be written to. */
  tokenOf(index: number): string;
}

export async function startMockMail({ jwtSecret }: Given): Promise<MockMail> {
  let pdfs = 0;
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    async onData(stream, _session, done) {
      if ((await text(stream)).includes("Content-Type: application/pdf")) pdfs += 1;
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const smtpUrl = `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  const mint = createTokenMinter(jwtSecret as string, 86_400);
  return {
    settings: { smtpUrl, mailFrom: "shop@example.com" },
    countPdfs: () => pdfs,
    tokenOf: (index) =>
      mint({ sub: `fan-${index}`, name: `观众 ${index}`, email: `fan-${index}@example.com` }),
    stop: () => server.close(),
  };
}

/** Orders of two tickets are paid for, and each is mailed in Chinese with its PDF. */
export function mailTickets(count: number): Job {
  return async (turn) => {
    const { countPdfs, tokenOf } = turn.companion as MockMail;
    const id = await openCampaign(turn, {
      kind: "ticketing",
      ...longHolds,
      perUserLimit: 2,
      rules: { venue: "体育场", startsAt: "2100-01-01T19:30:00+08:00" },
      items: [{ key: "floor", name: "内场", price: 48_000, stock: 2 * count }],
    });
    const held: { no: string; amount: number }[] = [];
    for (let index = 0; index < count; index++)
      held.push(await ask(turn, order(id, "floor", 2, tokenOf(index))));
    return async () => {
      const giveUpAt = performance.now() + maxWorkSeconds * 1000;
      await Promise.all(
        held.map(({ no, amount }) =>
          manage(turn, `/orders/${no}/confirm`, { reference: no, amount }),
        ),
      );
      while (countPdfs() < count) {
        if (performance.now() > giveUpAt)
          throw new Error(`${countPdfs()} of ${count} PDFs were mailed.`);
        await sleep(100);
      }
    };
  };
}
