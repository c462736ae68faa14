import { afterAll, expect, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { askForCode, redeem } from "../support/mock-servers.ts";
import { upload } from "../support/pictures.ts";
import { startStack } from "../support/stack.ts";

const loginUrl = "https://www.example.com/login?app=shop";
const { api, nodes, stop } = await startStack({ loginUrl });
afterAll(stop);

const [first, last] = [new Api(nodes[0].url), new Api(nodes.at(-1).url)];
const shown = async (node = last) => (await node.send("GET", "/v1/shop")).body;

test("edits of different fields at once all hold", async () => {
  const edits = [{ name: "A" }, { contact: "B" }, { footer: "C" }, { terms: "D" }];

  const answers = await crowd(4, (index) => api.admin("PATCH", "/shop", edits[index]));

  expect(tally(answers)).toEqual({ 200: 4 });
  await expect.poll(shown).toMatchObject(Object.assign({}, ...edits));
});

test("the profile is shown as typed: at once on its node, and soon on the others", async () => {
  const profile = {
    name: "<b>秒杀</b> & 😀",
    logo: (await upload(api)).body.id,
    colour: "#27408B",
    seller: { name: "某某有限公司", address: "A\nB", taxNumber: "91330100", contact: "C" },
    contact: "Line one\nLine two",
    terms: "条".repeat(50_000),
    privacy: "私".repeat(50_000),
    footer: `"'\\`,
    icpNumber: "浙ICP备00000000号",
  };
  await Promise.all([shown(first), shown(last)]);

  expect((await first.admin("PATCH", "/shop", profile)).body).toEqual(profile);

  expect(await shown(first)).toMatchObject(profile);
  await expect.poll(shown).toMatchObject(profile);
  const cleared = await api.admin("PATCH", "/shop", { logo: null, footer: "" });
  expect(cleared.body).toEqual({ ...profile, logo: null, footer: "" });
});

test("one of the seller's details can be changed without the others", async () => {
  await api.admin("PATCH", "/shop", { seller: { name: "A", address: "B" } });

  const { body } = await api.admin("PATCH", "/shop", { seller: { address: "C" } });

  expect(body.seller).toMatchObject({ name: "A", address: "C" });
});

test("the answer can be cached and revalidated", async () => {
  const { headers } = await last.send("GET", "/v1/shop");

  const again = await last.send("GET", "/v1/shop", { headers: { "if-none-match": headers.etag } });

  expect(headers["cache-control"]).toMatch(/^public/);
  expect(again.status).toBe(304);
});

test.each([
  ["name", ""],
  ["footer", "\0"],
  ["colour", "red"],
  ["colour", "#ffffff;color:red"],
  ["signIn", {}],
])("a %s of %j is refused by name", async (field, value) => {
  const answer = await api.admin("PATCH", "/shop", { [field]: value });

  expect(answer.body.errors).toMatchObject([{ field }]);
});

test("only the ways of signing in that are set up are offered, or work", async () => {
  const answers = [
    await askForCode(api, "ann@example.com"),
    await redeem(api, "ann@example.com", "123456"),
    await api.send("POST", "/v1/sign-in/guest", { body: {} }),
  ];

  expect((await shown()).signIn).toEqual({
    email: false,
    phone: false,
    guest: false,
    wechat: false,
    wechatOpenId: false,
    wechatMini: false,
    loginUrl,
  });
  expect(answers.map(verdict)).toEqual(Array(3).fill("404 not_found"));
});
