import { secrets } from "./api.ts";

const decode = (text) => Buffer.from(text, "base64");

/** The smallest file of each type that a shop may show. */
export const pictureFiles = {
  "image/png": decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  ),
  "image/gif": decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"),
  "image/webp": decode("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA=="),
  "image/jpeg": decode(
    "/9j/2wBDAAMCAgICAgMCAgIDAwMDBAYEBAQEBAgGBgUGCQgKCgkICQkKDA8MCgsOCwkJDRENDg8QEBEQCgwSExIQEw8QEBD/yQALCAABAAEBAREA/8wABgAQEAX/2gAIAQEAAD8A0s8g/9k=",
  ),
};

export function upload(api, bytes = pictureFiles["image/png"], type = "application/octet-stream") {
  return api.send("POST", "/v1/admin/pictures", {
    token: secrets.adminKey,
    rawBody: bytes,
    headers: { "content-type": type },
  });
}
