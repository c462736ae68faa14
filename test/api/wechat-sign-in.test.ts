import { inspect } from "node:util";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { crowd, verdict } from "../support/api.ts";
import { stackForTest } from "../support/sites.ts";
import { startStack } from "../support/stack.ts";
import { startWechatOauth } from "../support/wechat-oauth.ts";

const wechat = await startWechatOauth();
const publicUrl = "https://shop.test";
const { api, nodes, stop } = await startStack({ ...wechat.settings, publicUrl });
afterAll(() => stop().then(wechat.stop));

const state = "aRandomValueThatThePageKeeps";
const redeem = (code, at = api) => at.send("POST", "/v1/sign-in/wechat", { body: { code } });

/** Follows the browser to WeChat, and gives the address that it is sent back to. */
async function authorize(openId) {
  const { headers } = await api.send("GET", `/v1/sign-in/wechat?state=${state}`);
  expect(headers).toMatchObject({
    location: expect.stringMatching(/#wechat_redirect$/),
    "cache-control": "no-store",
  });
  expect(headers.location).not.toContain(wechat.settings.wechatAppSecret);
  wechat.openId = openId;
  return new URL((await fetch(headers.location, { redirect: "manual" })).headers.get("location"));
}
const codeFor = async (openId) => (await authorize(openId)).searchParams.get("code");

test("the browser comes back with its state and a code, which gives a token that orders", async () => {
  const back = await authorize("oAnn");
  expect(back.origin + back.pathname).toBe(`${publicUrl}/sign-in/wechat`);
  expect(back.searchParams.get("state")).toBe(state);

  const { status, body } = await redeem(back.searchParams.get("code"));

  expect([status, body.openId]).toEqual([201, "oAnn"]);
  expect(body.userId).not.toContain("oAnn");
  const headers = { authorization: `Bearer ${body.token}` };
  expect((await api.order(await api.sale(), "", { headers })).body.userId).toBe(body.userId);
  const { engine, wechatSignIn } = nodes[0];
  const openIdOf = (userId) =>
    engine.store.read((session) => wechatSignIn.findOpenId(session, userId));
  expect([await openIdOf(body.userId), await openIdOf("ann")]).toEqual(["oAnn", undefined]);
});

test("an openid is one shopper, even at once, and one in another case is another", async () => {
  const codes = [];
  for (const openId of [...Array(6).fill("oBob"), "obob"]) codes.push(await codeFor(openId));

  const ids = await crowd(7, async (index) => (await redeem(codes[index])).body.userId);

  expect(ids).toEqual([...Array(6).fill(ids[0]), expect.any(String)]);
  expect(ids[6]).not.toBe(ids[0]);
});

test("a code works once, and text in it cannot change the request", async () => {
  const code = await codeFor("oCat");

  expect(verdict(await redeem(`${code}&more=1`))).toBe("401 unauthenticated");
  expect(verdict(await redeem(code))).toBe("201");
  expect(verdict(await redeem(code))).toBe("401 unauthenticated");
});

test.each(["", "short", `${state}%26scope=x`, "a".repeat(129)])(
  "the state %j is refused",
  async (given) => {
    expect((await api.send("GET", `/v1/sign-in/wechat?state=${given}`)).status).toBe(400);
  },
);

test.each([
  ["a preview's stand-in account", { openid: "oGhost", is_snapshotuser: 1 }, "403 forbidden"],
  ["an expired code", { errcode: 42003, errmsg: "code expired" }, "401 unauthenticated"],
  ["a wrong AppSecret", { errcode: 40125, errmsg: "invalid appsecret" }, "503 busy"],
  ["being busy", { errcode: -1, errmsg: "system error" }, "503 busy"],
  ["a page of HTML", "<h1>Bad Gateway</h1>", "503 busy"],
  ["null", "null", "503 busy"],
  ["a cut connection", undefined, "503 busy"],
])("WeChat answering with %s signs nobody in, and leaks no secret", async (_, reply, expected) => {
  const warnings = nodes.map(({ log }) => vi.spyOn(log, "warn"));
  wechat.reply = () => reply;
  onTestFinished(() => {
    wechat.reply = undefined;
    vi.restoreAllMocks();
  });

  const answer = await redeem("a-code");

  expect(verdict(answer)).toBe(expected);
  const logged = warnings.flatMap(({ mock }) => mock.calls);
  expect(logged).toHaveLength(expected === "503 busy" ? 1 : 0);
  expect(inspect([answer, logged], { depth: null })).not.toContain(wechat.settings.wechatAppSecret);
});

test("without an AppSecret there is no such way to sign in", async () => {
  const { api: plain } = await stackForTest();

  expect(verdict(await plain.send("GET", `/v1/sign-in/wechat?state=${state}`))).toBe(
    "404 not_found",
  );
  expect(verdict(await redeem("a-code", plain))).toBe("404 not_found");
});

test("an AppSecret alone offers no sign-in, and a code gives only an openid to pay with", async () => {
  const { api: off } = await stackForTest({ ...wechat.settings, publicUrl, wechatSignIn: "" });
  const isOffered = async (at) => (await at.send("GET", "/v1/shop")).body.signIn.wechat;

  const { status, body } = await redeem(await codeFor("oDan"), off);

  expect([status, body]).toEqual([201, { openId: "oDan" }]);
  expect((await off.send("GET", `/v1/sign-in/wechat?state=${state}`)).status).toBe(302);
  expect([await isOffered(api), await isOffered(off)]).toEqual([true, false]);
});
