import { ProfileEditIn, ProfileOut } from "../../schemas/shop.ts";
import { accepted } from "../answer.ts";
import type { App } from "../create-app.ts";
import { acceptBytes, pictureUpload } from "../file-bodies.ts";
import type { Services } from "../services.ts";
import { operatorActionOf } from "./require-operator.ts";
import { requirePictures } from "./require-pictures.ts";

const tags = ["Storefront"];

export async function adminStorefrontRoutes(
  app: App,
  { pictures, shopProfile }: Services,
): Promise<void> {
  app.patch("/v1/admin/shop", {
    bodyLimit: 1024 * 1024,
    config: { needs: "shop:write" },
    schema: {
      operationId: "editShop",
      tags,
      summary: "Change the shop's name, logo, colour, seller and notices",
      body: ProfileEditIn,
      response: { 200: ProfileOut },
    },
    async handler(request) {
      await requirePictures(pictures, request.body);
      return shopProfile.edit(request.body, operatorActionOf(request));
    },
  });

  await app.register(async (scope: App) => {
    acceptBytes(scope);
    scope.post("/v1/admin/pictures", {
      ...pictureUpload.options,
      config: { needs: "campaigns:write" },
      schema: {
        ...pictureUpload.schema,
        operationId: "uploadPicture",
        tags,
        summary: "Upload a picture: the body is the file's bytes",
      },
      async handler(request, reply) {
        const picture = accepted(
          await pictures.add(request.body ?? Buffer.alloc(0), operatorActionOf(request)),
        );
        return reply.code(201).send(picture);
      },
    });
  });
}
