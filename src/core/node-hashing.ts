import { createHmac, hash } from "node:crypto";
import type { Hashing } from "./hashing.ts";

export const hashing: Hashing = {
  sha256: (text) => hash("sha256", text),
  hmacSha256: (key, text) => createHmac("sha256", key).update(text).digest("hex"),
};
