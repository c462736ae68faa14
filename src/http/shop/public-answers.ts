import { hash } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { RenderedPage } from "../../engine/catalogue.ts";
import { ByteCache } from "../../runtime/byte-cache.ts";
import { sendBytes } from "../unread-answers.ts";

interface Rendered extends RenderedPage {
  /** Weak references, so that the sources are freed when their own cache evicts them. */
  readonly sources: readonly WeakRef<object>[];
}

/** Renders each public answer once per load of its data. */
export class PublicAnswers {
  readonly #rendered = new ByteCache<string, Rendered>(16);

  /**
   * `sources` are the cached objects that `render` reads; `variant` tells its other inputs apart.
   * An answer that a reader can vary at will, as by a cursor, belongs in `Catalogue.page`.
   */
  send(
    request: FastifyRequest,
    reply: FastifyReply,
    { variant, sources }: { variant: string; sources: readonly object[] },
    render: () => unknown,
  ): void {
    const key = `${request.routeOptions.url} ${variant}`;
    let rendered = this.#rendered.get(key);
    if (!rendered?.sources.every((source, index) => source.deref() === sources[index])) {
      rendered = {
        ...renderPublic(reply, render()),
        sources: sources.map((source) => new WeakRef(source)),
      };
      this.#rendered.set(key, rendered);
    }
    sendPublic(request, reply, rendered);
  }
}

export function renderPublic(reply: FastifyReply, answer: unknown): RenderedPage {
  const body = Buffer.from(reply.serialize(answer) as string);
  return { body, etag: `"${hash("sha256", body, "base64url").slice(0, 22)}"` };
}

/** With headers that let a CDN keep it. */
export function sendPublic(
  request: FastifyRequest,
  reply: FastifyReply,
  { body, etag }: RenderedPage,
): void {
  reply.header("etag", etag).header("cache-control", "public, max-age=1");
  // Searching also finds the tag in a list, or after a proxy has marked it weak.
  if (request.headers["if-none-match"]?.includes(etag)) reply.code(304).send();
  else sendBytes(reply.type("application/json; charset=utf-8"), body);
}
