import type { FastifyReply } from "fastify";
import { ByteCache } from "../runtime/byte-cache.ts";

interface Readers {
  readonly bytes: number;
  readonly replies: Set<FastifyReply>;
}

/**
 * Bounds what is held for clients that read slowly, or not at all. Beyond its bytes, it cuts the
 * connections of the answer that has waited longest. Clients that share a body count it once.
 */
export class UnreadAnswers {
  readonly #readers: ByteCache<object, Readers>;

  constructor(mebibytes: number) {
    this.#readers = new ByteCache(mebibytes, {
      sizeCalculation: ({ bytes }) => bytes,
      dispose({ replies }, _body, reason): void {
        if (reason === "evict") for (const reply of replies) reply.raw.destroy();
      },
    });
  }

  /** Counts `body` until the reply has been sent or cut. Call it again when the body has grown. */
  hold(reply: FastifyReply, body: object, bytes: number): void {
    if (reply.raw.destroyed) return;
    const replies = this.#readers.peek(body)?.replies ?? new Set();
    this.#readers.set(body, { bytes, replies });
    if (replies.has(reply)) return;
    replies.add(reply);
    reply.raw.once("close", () => {
      replies.delete(reply);
      if (replies.size === 0 && this.#readers.peek(body)?.replies === replies)
        this.#readers.delete(body);
    });
  }
}

const inMemory = new UnreadAnswers(128);
/** Smaller answers are not counted, since a connection's own buffers cost as much. */
const smallBytes = 64 * 1024;

/** For public answers that can be large. */
export function sendBytes(reply: FastifyReply, body: Buffer): FastifyReply {
  if (body.length > smallBytes) inMemory.hold(reply, body, body.length);
  return reply.send(body);
}
