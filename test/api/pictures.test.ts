import { randomBytes } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { Api, crowd, verdict } from "../support/api.ts";
import { pictureFiles, upload } from "../support/pictures.ts";
import { item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, stop } = await startStack();
afterAll(stop);

const [first, last] = [new Api(nodes[0].url), new Api(nodes.at(-1).url)];
const png = pictureFiles["image/png"];
const aPicture = async () => (await upload(api)).body.id;
const fieldsOf = ({ body }) => body.errors?.map(({ field }) => field);

test.each(Object.entries(pictureFiles))(
  "%s is known by its content, and served by any node to anyone, for keeps",
  async (type, bytes) => {
    const { body } = await upload(first, bytes, "text/html");

    const served = await last.send("GET", `/v1/pictures/${body.id}`);

    expect(served.body).toEqual(bytes);
    expect(served.headers).toMatchObject({
      "content-type": type,
      "x-content-type-options": "nosniff",
      "cache-control": expect.stringMatching(/public.*immutable/),
    });
  },
);

test.each([
  ["SVG", '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'],
  ["SVG with a prolog", '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>'],
  ["HTML", "<!doctype html><p>Hello"],
  ["PDF", "%PDF-1.7\n"],
  ["an empty file", ""],
])("%s is refused, though it is called a PNG", async (_, content) => {
  expect(verdict(await upload(api, Buffer.from(content), "image/png"))).toBe("400 invalid_request");
});

test("an animated PNG is a PNG", async () => {
  const animation = Buffer.from("000000086163544c0000000100000000b42de9a0", "hex");
  const afterHeader = 33;
  const bytes = Buffer.concat([png.subarray(0, afterHeader), animation, png.subarray(afterHeader)]);

  const { body } = await upload(api, bytes);

  expect((await api.send("GET", `/v1/pictures/${body.id}`)).headers["content-type"]).toBe(
    "image/png",
  );
});

test("2 MiB are kept byte for byte, and one more is too large", async () => {
  const biggest = Buffer.concat([png, randomBytes(2 * 1024 * 1024 - png.length)]);

  const { body } = await upload(first, biggest);

  for (const served of await crowd(3, () => last.send("GET", `/v1/pictures/${body.id}`))) {
    expect(biggest.equals(served.body)).toBe(true);
  }
  expect(verdict(await upload(api, Buffer.concat([biggest, png.subarray(0, 1)])))).toBe(
    "413 too_large",
  );
});

test("an id that was never issued is not found", async () => {
  const ids = ["absent", "a".repeat(16), "%00", await api.sale(), nodes[0].pictures.ids.issue()];

  for (const id of ids) {
    expect(verdict(await api.send("GET", `/v1/pictures/${id}`)), id).toBe("404 not_found");
  }
});

test("campaigns and items show their pictures, keep them in a copy, and can lose them", async () => {
  const [cover, detail] = [await aPicture(), await aPicture()];
  const shown = { pictures: [cover, detail], items: [{ picture: detail }] };
  const id = await api.sale({ ...shown, items: [item("a", { picture: detail })] });

  expect((await api.send("GET", `/v1/campaigns/${id}`)).body).toMatchObject(shown);
  expect((await api.admin("POST", `/campaigns/${id}/copy`)).body).toMatchObject(shown);

  await api.admin("PATCH", `/campaigns/${id}`, { pictures: [detail] });
  await api.admin("PATCH", `/campaigns/${id}/items/a`, { picture: null });
  expect((await api.admin("GET", `/campaigns/${id}`)).body).toMatchObject({
    pictures: [detail],
    items: [{ picture: null }],
  });
});

test("nothing can name a picture that was not uploaded", async () => {
  const id = await api.draft();
  const [pictures, picture] = [[await aPicture(), "//other.test/a"], "absent"];
  const items = [item("b", { picture })];
  const terms = { kind: "sale", title: "T", currency: "CNY", timeZone: "UTC", pictures, items };

  const answers = [
    await api.admin("POST", "/campaigns", terms),
    await api.admin("PATCH", `/campaigns/${id}`, { pictures }),
    await api.admin("POST", `/campaigns/${id}/copy`, { pictures }),
    await api.admin("POST", `/campaigns/${id}/items`, { items }),
    await api.admin("PATCH", `/campaigns/${id}/items/a`, { picture }),
    await api.admin("PATCH", "/shop", { logo: picture }),
  ];

  expect(answers.map(fieldsOf)).toEqual([
    ["pictures[1]", "items[0].picture"],
    ["pictures[1]"],
    ["pictures[1]"],
    ["items[0].picture"],
    ["picture"],
    ["logo"],
  ]);
});
