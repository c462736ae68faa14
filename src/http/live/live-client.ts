import Type from "typebox";
import { Compile } from "typebox/compile";
import type { WebSocket } from "ws";
import type { Shopper, TokenReader } from "../../access/identity/shopper-tokens.ts";
import { isRefusal } from "../../core/refusal.ts";
import type { SignedIds } from "../../runtime/signed-ids.ts";
import { type CampaignFeeds, encode, type Watcher } from "./campaign-feeds.ts";

const maxBufferedBytes = 256 * 1024;
const maxMessagesPerBeat = 100;

/** A client always says everything that it wants, so a message replaces the one before. */
const Wants = Compile(
  Type.Object({
    campaignIds: Type.Array(Type.String(), { maxItems: 10 }),
    token: Type.Optional(Type.String()),
  }),
);

export interface LiveContext {
  readonly ids: SignedIds;
  readonly feeds: CampaignFeeds;
  readonly readToken: TokenReader;
  readonly clientsByUser: Map<string, Set<LiveClient>>;
}

/** One WebSocket, and what it has asked to hear about. */
export class LiveClient implements Watcher {
  readonly #socket: WebSocket;
  readonly #context: LiveContext;
  #campaignIds = new Set<string>();
  #token: string | undefined;
  #shopper: Shopper | undefined;
  #messages = 0;
  #hasAnswered = true;

  constructor(socket: WebSocket, context: LiveContext) {
    this.#socket = socket;
    this.#context = context;
    socket.on("message", (data) => this.#receive(data.toString()));
    socket.on("pong", () => {
      this.#hasAnswered = true;
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => this.#want([], undefined));
  }

  get viewer(): Shopper | undefined {
    return this.#shopper;
  }

  /** A client that cannot keep up is dropped. It reconnects, and starts from the present. */
  send(message: Buffer): void {
    if (this.#socket.bufferedAmount > maxBufferedBytes) this.#socket.terminate();
    else this.#socket.send(message, { binary: false });
  }

  /** For the shopper's own events. The token may have been revoked since the client sent it. */
  sendPrivate(message: Buffer): void {
    if (isRefusal(this.#context.readToken(this.#token ?? ""))) this.#identify(this.#token);
    else this.send(message);
  }

  /** Browsers hide pings from the page, so the page gets a heartbeat of its own. */
  beat(): void {
    if (!this.#hasAnswered) {
      this.#socket.terminate();
      return;
    }
    this.#hasAnswered = false;
    this.#messages = 0;
    this.#socket.ping();
    this.send(heartbeat);
    // The token may have expired since it was shown.
    this.#identify(this.#token);
  }

  #receive(text: string): void {
    const wants = ++this.#messages <= maxMessagesPerBeat && parse(text);
    if (Wants.Check(wants)) this.#want(wants.campaignIds, wants.token);
    else
      this.#socket.close(
        1008,
        "Send {campaignIds, token?}, with at most 10 ids, and not too often.",
      );
  }

  #want(campaignIds: readonly string[], token: string | undefined): void {
    const { ids, feeds } = this.#context;
    this.#identify(token);
    const before = this.#campaignIds;
    this.#campaignIds = new Set(campaignIds.filter((id) => ids.isOurs(id)));
    for (const id of before) if (!this.#campaignIds.has(id)) feeds.unwatch(id, this);
    for (const id of this.#campaignIds) if (!before.has(id)) feeds.watch(id, this);
  }

  #identify(token: string | undefined): void {
    const { readToken, clientsByUser } = this.#context;
    if (this.#shopper) {
      const theirs = clientsByUser.get(this.#shopper.userId);
      theirs?.delete(this);
      if (theirs?.size === 0) clientsByUser.delete(this.#shopper.userId);
    }
    this.#token = this.#shopper = undefined;
    if (token === undefined) return;
    const shopper = readToken(token);
    if (isRefusal(shopper)) {
      this.send(encode({ type: "unauthenticated", detail: shopper.detail }));
      return;
    }
    this.#token = token;
    this.#shopper = shopper;
    clientsByUser.set(shopper.userId, (clientsByUser.get(shopper.userId) ?? new Set()).add(this));
  }
}

const heartbeat = encode({ type: "heartbeat" });

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
