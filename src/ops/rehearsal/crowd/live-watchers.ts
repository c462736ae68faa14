import pLimit from "p-limit";
import { WebSocket } from "ws";
import type { LiveFigures } from "../figures.ts";

const openingAtOnce = 50;
const handshakeTimeout = 10_000;

/** Pages that stay open for the whole run, each hearing of the stock and of its shopper's orders. */
export class LiveWatchers {
  readonly #sockets: WebSocket[] = [];
  readonly #counts = { opened: 0, refused: 0, dropped: 0, messages: 0 };

  /** Resolves once each has been opened or refused. */
  async open(
    url: string,
    campaignId: string,
    tokens: string[],
    signal: AbortSignal,
  ): Promise<void> {
    const address = `${url.replace(/^http/, "ws")}/v1/live`;
    await pLimit(openingAtOnce).map(tokens, (token) =>
      signal.aborted ? undefined : this.#watch(address, { campaignIds: [campaignId], token }),
    );
  }

  close(): LiveFigures {
    const figures = { ...this.#counts };
    for (const socket of this.#sockets) socket.terminate();
    return figures;
  }

  #watch(address: string, wants: object): Promise<void> {
    const counts = this.#counts;
    const socket = new WebSocket(address, { handshakeTimeout, perMessageDeflate: false });
    this.#sockets.push(socket);
    let hasOpened = false;
    return new Promise((resolve) => {
      socket.on("open", () => {
        hasOpened = true;
        counts.opened += 1;
        socket.send(JSON.stringify(wants));
        resolve();
      });
      socket.on("message", () => {
        counts.messages += 1;
      });
      // A close follows every error.
      socket.on("error", () => {});
      socket.on("close", () => {
        counts[hasOpened ? "dropped" : "refused"] += 1;
        resolve();
      });
    });
  }
}
