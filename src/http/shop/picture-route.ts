import type { FastifyRequest } from "fastify";
import Type from "typebox";
import type { Picture } from "../../store/pictures.ts";
import { identify } from "../admin/require-operator.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { PictureReader } from "../served-kind.ts";
import type { Services } from "../services.ts";
import { sendBytes } from "../unread-answers.ts";
import { viewerOf } from "./require-viewer.ts";

/** The scope must read cookies, by which the console's `<img>` signs in. */
export function pictureRoute(app: App, services: Services): void {
  const { pictures, kinds, readToken } = services;

  async function readerOf(request: FastifyRequest): Promise<PictureReader | undefined> {
    const shopper = viewerOf(request, readToken);
    if (shopper) return shopper;
    const operator = await identify(request, services);
    return operator?.permissions.includes("orders:read") ? "operator" : undefined;
  }

  async function findPrivate(request: FastifyRequest, id: string): Promise<Picture | undefined> {
    const reader = pictures.ids.isOurs(id) && (await readerOf(request));
    if (!reader) return undefined;
    const found = kinds.all.map((kind) => kind.findPrivatePicture?.(services, id, reader));
    return (await Promise.all(found)).find(Boolean);
  }

  app.get("/v1/pictures/:id", {
    schema: {
      operationId: "getPicture",
      tags: ["Shop"],
      summary: "An uploaded picture, which never changes",
      description:
        "The shop's pictures need no token. A worker's picture needs that worker's token, or an API key or console session with `orders:read`; anyone else gets 404.",
      params: Type.Object({ id: Type.String() }),
      response: {
        200: { description: "The file.", content: { "image/*": { schema: Type.Unknown() } } },
      },
    },
    async handler(request, reply) {
      const { id } = request.params;
      const shown = await pictures.findPublic(id);
      const { contentType, bytes } = found(shown ?? (await findPrivate(request, id)), "picture");
      reply
        .type(contentType)
        .header("cache-control", shown ? "public, max-age=31536000, immutable" : "no-store")
        .header("x-content-type-options", "nosniff")
        .header(
          "content-security-policy",
          "default-src 'none'; style-src 'unsafe-inline'; sandbox",
        );
      return sendBytes(reply, bytes);
    },
  });
}
