import { inspect } from "node:util";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { crowd, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { upload } from "../support/pictures.ts";
import { bargainSteps } from "../support/promotions.ts";
import { stackForTest } from "../support/sites.ts";
import { startWechatTickets } from "../support/wechat-tickets.ts";

const wechat = await startWechatTickets();
const publicUrl = "https://shop.test";
const { api, nodes, advance, stop } = await startStackWithMovableTime({
  ...wechat.settings,
  publicUrl,
});
afterAll(() => stop().then(wechat.stop));

const [tokenPath, ticketPath] = ["/cgi-bin/stable_token", "/cgi-bin/ticket/getticket"];
const page = `${publicUrl}/bargains/abc?from=a%20friend&to=砍价`;
const sign = (url, at = api) => at.send("POST", "/v1/wechat/page-signature", { body: { url } });
const isSigned = async (at) => wechat.accepts((await sign(page, at)).body, page);
const open = (path, at = api) => at.send("GET", path, { headers: { accept: "text/html" } });
const scriptsOf = ({ headers }) => /script-src ([^;]*)/.exec(headers["content-security-policy"])[1];

beforeEach(async () => {
  vi.restoreAllMocks();
  Object.assign(wechat.renew(), { replies: {}, calls: [] });
  await advance({ seconds: 7200 });
});

test("the mock server accepts the example in WeChat's manual", () => {
  wechat.ticket =
    "sM4AOVdWfPE4DxkXGEs8VMCPGGVi4C3VM0P37wVUCFvkVAy_90u5h9nbSlYy3-Sl-HhTdfl2fzFy1AOcHKP7qg";
  const config = {
    appId: wechat.settings.wechatAppId,
    nonceStr: "Wm3WZYTPz0wzccnW",
    timestamp: 1414587457,
    signature: "0f9de62fce790f9a083d5c99e95740ceb90c27ed",
  };

  expect(wechat.accepts(config, "http://mp.weixin.qq.com?params=value")).toBe(true);
});

test("a page is signed as it is spelt, without its fragment, and no secret is shown", async () => {
  const { status, body } = await sign(`${page}#token=x`);

  expect([status, wechat.accepts(body, page)]).toEqual([200, true]);
  expect(Object.keys(body)).toEqual(["appId", "timestamp", "nonceStr", "signature"]);
  expect(body.timestamp).toBeCloseTo(nodes[0].engine.clock.now() / 1000, -2);
});

test.each([
  "https://other.test/",
  "https://shop.test.other.test/",
  "https://shop.test@other.test/",
  "https://shop.test:8443/",
  "http://shop.test/",
  "https://other.test/#https://shop.test/",
  "/bargains/abc",
])("%s is not signed", async (url) => {
  expect(verdict(await sign(url))).toBe("400 invalid_request");
  expect(wechat.calls).toEqual([]);
});

test("a public URL with a path covers only what is under that path", async () => {
  const shop = await stackForTest({ ...wechat.settings, publicUrl: "https://Shop.test/sale" });
  const statusOf = async (path) => (await sign(publicUrl + path, shop.api)).status;

  const statuses = await Promise.all(["/sale/a", "/sales", "/sale/../blog"].map(statusOf));

  expect(statuses).toEqual([200, 400, 400]);
});

test("a crowd costs one ticket, which is replaced before it expires", async () => {
  expect(await crowd(20, () => isSigned())).toEqual(Array(20).fill(true));
  await advance({ seconds: 6900 });
  expect(await isSigned()).toBe(true);
  expect(wechat.calls).toEqual([tokenPath, ticketPath]);

  wechat.renew();
  await advance({ seconds: 200 });

  expect(await isSigned()).toBe(true);
});

test("a ticket is not kept for longer than its token lasts", async () => {
  wechat.replies[tokenPath] = () => ({ access_token: wechat.token, expires_in: 400 });
  await sign(page);

  wechat.renew();
  await advance({ seconds: 400 });

  expect(await isSigned()).toBe(true);
});

test("a second node's ticket does not end the first's", async () => {
  const other = await stackForTest({ ...wechat.settings, publicUrl });

  expect([await isSigned(), await isSigned(other.api), await isSigned()]).not.toContain(false);
});

test.each([
  [tokenPath, { errcode: 40164, errmsg: "invalid ip" }],
  [tokenPath, "<h1>Bad Gateway</h1>"],
  [tokenPath, "null"],
  [ticketPath, { errcode: 45009, errmsg: "reach max api daily quota limit" }],
  [ticketPath, undefined],
])("%s answering %j is logged once with no secret, and asked again later", async (path, reply) => {
  const warn = vi.spyOn(nodes[0].log, "warn");
  wechat.replies[path] = () => reply;

  const answers = [await sign(page), await sign(page)];

  expect(answers.map(verdict)).toEqual(["503 busy", "503 busy"]);
  expect(wechat.calls.filter((called) => called === path)).toHaveLength(1);
  expect(warn.mock.calls).toEqual([[{ errcode: reply?.errcode }, expect.any(String)]]);
  for (const secret of [wechat.settings.wechatAppSecret, wechat.token])
    expect(inspect([answers, warn.mock.calls], { depth: null })).not.toContain(secret);

  wechat.replies = {};
  await advance({ seconds: 31 });
  expect(await isSigned()).toBe(true);
});

test("WeChat's script is allowed in the shop, and not in the console", async () => {
  const allowed = "'self' https://res.wx.qq.com/open/js/jweixin-1.6.0.js";

  for (const path of ["/", "/orders", "/bargains/abc"])
    expect(scriptsOf(await open(path))).toBe(allowed);
  for (const path of ["/console", "/console/orders"])
    expect(scriptsOf(await open(path))).toBe("'self'");
});

/** The Open Graph tags that a crawler finds, still escaped but for slashes. */
async function previewOf({ id }, at = api) {
  const { status, body } = await at.send("GET", `/bargains/${id}`);
  expect([status, body]).toEqual([200, expect.stringContaining('<div id="app">')]);
  const tags = body.matchAll(/<meta property="og:(\w+)" content="([^"<>]*)">/g);
  return Object.fromEntries(
    Array.from(tags, ([, name, text]) => [name, text.replaceAll("&#x2F;", "/")]),
  );
}

async function bargainWithPicture(at, { inItem, ...terms }) {
  const picture = (await upload(at)).body.id;
  const { offer, start } = bargainSteps(at);
  const id = await offer({
    title: "Tea week",
    ...(inItem ? { item: { picture, ...inItem } } : { pictures: [picture] }),
    ...terms,
  });
  return { picture, bargain: (await start(id, "ann")).body };
}

test("a bargain's page names its item, prices and picture, with people's text as text", async () => {
  const name = `"><script>$&$'</script>`;
  const { picture, bargain } = await bargainWithPicture(api, { inItem: { name } });

  expect(await previewOf(bargain)).toEqual({
    type: "website",
    title: "&quot;&gt;&lt;script&gt;$&amp;$&#x27;&lt;/script&gt;",
    description: "CN¥10.00 → CN¥4.00 · Tea week",
    url: `${publicUrl}/bargains/${bargain.id}`,
    image: `${publicUrl}/v1/pictures/${picture}`,
  });
});

test("a bargain that cannot be won promises no lower price", async () => {
  const { offer, start, buy } = bargainSteps(api);
  const id = await offer({ title: "Tea week", perUserLimit: 1, rules: { buyEarly: true } });
  const [bought, overLimit] = [(await start(id, "ann")).body, (await start(id, "ann")).body];

  await buy(bought, "ann");

  for (const bargain of [bought, overLimit])
    expect((await previewOf(bargain)).description).toBe("Tea week");
});

test("the offer's picture stands in for the item's, and an unknown bargain has no preview", async () => {
  const { picture, bargain } = await bargainWithPicture(api, {});

  expect((await previewOf(bargain)).image).toBe(`${publicUrl}/v1/pictures/${picture}`);
  for (const id of ["abc", "0".repeat(32), bargain.campaignId + "0".repeat(16)])
    expect(await previewOf({ id })).toEqual({});
});

test("with nothing set up there is no signature, no outside script, and no address in a preview", async () => {
  const { api: plain } = await stackForTest();
  const { bargain } = await bargainWithPicture(plain, {});

  expect(verdict(await sign(page, plain))).toBe("404 not_found");
  expect(scriptsOf(await open("/", plain))).toBe("'self'");
  expect(Object.keys(await previewOf(bargain, plain))).toEqual(["type", "title", "description"]);
});
