import Type from "typebox";
import { PictureId } from "../schemas/shop.ts";
import { maxPictureBytes, pictureTypes } from "../store/pictures.ts";
import type { App } from "./create-app.ts";
import { compileValidator } from "./validation.ts";

/** Every body in the scope arrives as its bytes, whatever its type. */
export function acceptBytes(scope: App): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, bytes, done) =>
    done(null, bytes),
  );
  // A file's schema is for the document. The bytes are checked by reading them.
  scope.setValidatorCompiler((route) =>
    route.httpPart === "body" ? () => true : compileValidator(route as never),
  );
}

export const FileBody = Type.Unsafe<Buffer | undefined>({ type: "string", format: "binary" });

export const pictureUpload = {
  options: { bodyLimit: maxPictureBytes },
  schema: {
    consumes: pictureTypes,
    body: FileBody,
    response: { 201: Type.Object({ id: PictureId }) },
  },
};
