import { hash } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";

interface Rendered {
  readonly sources: readonly object[];
  readonly body: Buffer;
  readonly etag: string;
}

/** Renders each public answer once per load of its data, with headers that let a CDN keep it. */
export class PublicAnswers {
  readonly #rendered = new LRUCache<string, Rendered>({
    max: 200,
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: ({ body }) => body.length,
  });

  /** `sources` are the cached objects that `render` reads; `variant` tells its other inputs apart. */
  send(
    request: FastifyRequest,
    reply: FastifyReply,
    { variant, sources }: { variant: string; sources: readonly object[] },
    render: () => unknown,
  ): void {
    const key = `${request.routeOptions.url} ${variant}`;
    let rendered = this.#rendered.get(key);
    if (!rendered?.sources.every((source, index) => source === sources[index])) {
      const body = Buffer.from(reply.serialize(render()) as string);
      rendered = { sources, body, etag: `"${hash("sha256", body, "base64url").slice(0, 22)}"` };
      this.#rendered.set(key, rendered);
    }
    reply.header("etag", rendered.etag).header("cache-control", "public, max-age=1");
    // Searching also finds the tag in a list, or after a proxy has marked it weak.
    if (request.headers["if-none-match"]?.includes(rendered.etag)) reply.code(304).send();
    else reply.type("application/json; charset=utf-8").send(rendered.body);
  }
}
