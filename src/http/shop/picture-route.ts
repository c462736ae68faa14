import type { FastifyRequest } from "fastify";
import Type from "typebox";
import { isRefusal } from "../../core/refusal.ts";
import type { Picture } from "../../store/pictures.ts";
import { identify } from "../admin/require-operator.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import { bearerOf } from "../credentials.ts";
import type { Services } from "../services.ts";
import { sendBytes } from "../unread-answers.ts";

/** The scope must read cookies, by which the console's `<img>` signs in. */
export function pictureRoute(app: App, services: Services): void {
  const { pictures, privatePictures, readToken } = services;

  async function findPrivate(request: FastifyRequest, id: string): Promise<Picture | undefined> {
    if (!pictures.ids.isOurs(id)) return undefined;
    const token = bearerOf(request);
    const shopper = token === undefined ? undefined : readToken(token);
    if (shopper && !isRefusal(shopper)) return privatePictures.find(id, shopper);
    const operator = await identify(request, services);
    return operator?.permissions.includes("orders:read")
      ? privatePictures.find(id, "operator")
      : undefined;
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
