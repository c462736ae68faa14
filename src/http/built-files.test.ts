import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Fastify from "fastify";
import { expect, test } from "vitest";
import { readBuiltApp, sendBuiltFile } from "./built-files.ts";

const folder = mkdtempSync(join(tmpdir(), "rushgate-built-"));
mkdirSync(join(folder, "assets"));
for (const name of ["index.html", "index.html.br", "index.html.gz", "sw.js", "assets/a.png"])
  writeFileSync(join(folder, name), name);
const { page, assets, rootFiles } = readBuiltApp(folder);
// Whatever is served from here on comes from memory.
rmSync(folder, { recursive: true });

const app = Fastify()
  .get("/", (_request, reply) => sendBuiltFile(reply, page))
  .get("/unbuilt", (_request, reply) => sendBuiltFile(reply, readBuiltApp(folder).page))
  .get("/a.png", (_request, reply) => sendBuiltFile(reply, assets.get("a.png")));
const ask = (accepted, more = {}, url = "/") =>
  app.inject({ url, headers: { "accept-encoding": accepted, ...more } });

test.each([
  ["gzip, deflate, br, zstd", "br", "index.html.br"],
  ["br;q=0, gzip", "gzip", "index.html.gz"],
  ["deflate", undefined, "index.html"],
  ["", undefined, "index.html"],
])("a client that accepts '%s' gets %s", async (accepted, encoding, content) => {
  const { headers, body } = await ask(accepted);

  expect([headers["content-encoding"], body]).toEqual([encoding, content]);
  expect(headers).toMatchObject({
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-cache",
    vary: "accept-encoding",
  });
});

test("a copy that the client holds is not sent again, unless it is in another encoding", async () => {
  const held = { "if-none-match": `"other", W/${(await ask("br")).headers.etag}` };

  expect(await ask("br", held)).toMatchObject({ statusCode: 304, body: "" });
  expect((await ask("gzip", held)).statusCode).toBe(200);
});

test("HEAD gives the length without the content", async () => {
  const { headers, body } = await app.inject({ method: "HEAD", url: "/" });

  expect([headers["content-length"], body]).toEqual(["10", ""]);
});

test("a picture is sent as it is, to be kept for a year", async () => {
  const { headers } = await ask("br", {}, "/a.png");

  expect(headers["content-encoding"]).toBeUndefined();
  expect(headers["content-type"]).toBe("image/png");
  expect(headers["cache-control"]).toBe("public, max-age=31536000, immutable");
});

test("a file beside the page is checked for a new release each time", () => {
  expect([...rootFiles.keys()].sort()).toEqual(["index.html", "sw.js"]);
  expect(rootFiles.get("sw.js").identity.headers["cache-control"]).toBe("no-cache");
});

test("a page that was not built is not found", async () => {
  expect((await app.inject("/unbuilt")).statusCode).toBe(404);
});
