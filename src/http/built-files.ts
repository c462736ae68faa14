import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { negotiate } from "@fastify/accept-negotiator";
import send from "@fastify/send";
import type { FastifyReply } from "fastify";

/** A file in one encoding, with all that is sent about it. */
interface Encoded {
  readonly body: Buffer;
  readonly headers: Readonly<Record<string, string>>;
  /** The headers that a 304 repeats. */
  readonly cacheHeaders: { readonly etag: string };
}

export type BuiltFile = Readonly<Record<"identity" | "br" | "gzip", Encoded>>;

export interface BuiltApp {
  /** Missing when the app has not been built. */
  readonly page: BuiltFile | undefined;
  readonly assets: ReadonlyMap<string, BuiltFile>;
  /** Files beside the page, whose names stay the same in every build, such as a service worker. */
  readonly rootFiles: ReadonlyMap<string, BuiltFile>;
}

const encodings = ["br", "gzip", "identity"] as const;

/** Reads a whole app at once, so that its page and its assets are always of the same build. */
export function readBuiltApp(folder: string): BuiltApp {
  const page = join(folder, "index.html");
  if (!existsSync(page)) return { page: undefined, assets: new Map(), rootFiles: new Map() };
  // Their names carry a hash of their content.
  const forAYear = "public, max-age=31536000, immutable";
  return {
    page: readBuiltFile(page, "no-cache"),
    assets: readFolder(join(folder, "assets"), forAYear),
    rootFiles: readFolder(folder, "no-cache"),
  };
}

function readFolder(folder: string, cacheControl: string): Map<string, BuiltFile> {
  return new Map(
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name))
      .map(({ name }) => [name, readBuiltFile(join(folder, name), cacheControl)]),
  );
}

function readBuiltFile(path: string, cacheControl: string): BuiltFile {
  const type = send.mime.getType(path) ?? "application/octet-stream";
  const contentType = send.isUtf8MimeType(type) ? `${type}; charset=utf-8` : type;
  function read(file: string, encodingHeader?: Record<string, string>): Encoded {
    const body = readFileSync(file);
    const etag = `"${createHash("sha256").update(body).digest("base64url").slice(0, 22)}"`;
    const cacheHeaders = { etag, "cache-control": cacheControl, vary: "accept-encoding" };
    const headers = { ...cacheHeaders, ...encodingHeader, "content-type": contentType };
    return { body, headers, cacheHeaders };
  }
  const identity = read(path);
  // The build compresses only text.
  const compressed = (file: string, encoding: string): Encoded =>
    existsSync(file) ? read(file, { "content-encoding": encoding }) : identity;
  return { identity, br: compressed(`${path}.br`, "br"), gzip: compressed(`${path}.gz`, "gzip") };
}

export function sendBuiltFile(reply: FastifyReply, file: BuiltFile | undefined): void {
  if (!file) {
    reply.callNotFound();
    return;
  }
  const { "accept-encoding": accepted = "", "if-none-match": held } = reply.request.headers;
  const encoding = negotiate(accepted, [...encodings]) as keyof BuiltFile | null;
  const { body, headers, cacheHeaders } = file[encoding ?? "identity"];
  if (held === "*" || held?.includes(cacheHeaders.etag))
    reply.code(304).headers(cacheHeaders).send();
  else reply.headers(headers).send(body);
}
