import { inspect } from "node:util";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { crowd, tally, verdict } from "../support/api.ts";
import { stackForTest } from "../support/sites.ts";
import { startStack } from "../support/stack.ts";
import { aBoard, done } from "../support/task-boards.ts";
import { sessionKey, startWechatOauth } from "../support/wechat-oauth.ts";

const wechat = await startWechatOauth();
const { api, nodes, sql, stop } = await startStack({
  ...wechat.settings,
  ...wechat.miniSettings,
  publicUrl: "https://shop.test",
});
afterAll(() => stop().then(wechat.stop));

const redeem = (code, at = api) => at.send("POST", "/v1/sign-in/wechat-mini", { body: { code } });

function replyWith(reply) {
  wechat.reply = () => reply;
  onTestFinished(() => {
    wechat.reply = undefined;
    vi.restoreAllMocks();
  });
}

test("a code gives a token that grabs a task, and the session key is not kept or told", async () => {
  const signedIn = await done(redeem(wechat.login("oAnn")));

  expect(Object.keys(signedIn).sort()).toEqual(["token", "userId"]);
  expect(signedIn.userId).not.toContain("oAnn");
  const board = await aBoard(api);
  const headers = { authorization: `Bearer ${signedIn.token}` };
  expect((await done(board.grab("", "a", { headers }))).userId).toBe(signedIn.userId);
  expect(JSON.stringify(await sql("select * from wechat_accounts"))).not.toContain(sessionKey);
});

test("an openid is one worker, and the same text from the Official Account is another", async () => {
  const ids = await crowd(5, async () => (await done(redeem(wechat.login("oBob")))).userId);
  replyWith({ openid: "oBob" });

  const inBrowser = await done(api.send("POST", "/v1/sign-in/wechat", { body: { code: "code" } }));

  expect(new Set(ids).size).toBe(1);
  expect(inBrowser.userId).not.toBe(ids[0]);
});

test("a code works once, only in the mini-program, and text in it changes no request", async () => {
  const code = wechat.login("oCat");

  const inBrowser = await api.send("POST", "/v1/sign-in/wechat", { body: { code } });
  expect(verdict(inBrowser)).toBe("401 unauthenticated");
  expect(verdict(await redeem(`${code}&more=1`))).toBe("401 unauthenticated");
  expect(verdict(await redeem(""))).toBe("400 invalid_request");
  expect(verdict(await redeem(code))).toBe("201");
  expect(verdict(await redeem(code))).toBe("401 unauthenticated");
});

test.each([
  ["success and an errcode of 0", { openid: "oDan", errcode: 0, session_key: sessionKey }, "201"],
  ["a blocked user", { errcode: 40226 }, "401 unauthenticated"],
  ["too many calls", { errcode: 45011 }, "429 rate_limited"],
  ["being busy", { errcode: -1 }, "503 busy"],
  ["no openid", { session_key: sessionKey }, "503 busy"],
  ["a page of HTML", "<h1>Bad Gateway</h1>", "503 busy"],
  ["a cut connection", undefined, "503 busy"],
])("WeChat answering with %s leaks no secret", async (_, reply, expected) => {
  const warn = vi.spyOn(nodes[0].log, "warn");
  replyWith(reply);

  const answer = await redeem("a-code");

  expect(verdict(answer)).toBe(expected);
  const told = inspect([answer, warn.mock.calls], { depth: null });
  expect(told).not.toContain(wechat.miniSettings.wechatMiniSecret);
  expect(told).not.toContain(sessionKey);
});

test("without its AppSecret there is no such way to sign in, and WeChat is not asked", async () => {
  const { api: plain } = await stackForTest({ wechatApiUrl: wechat.url });
  const before = wechat.exchanges;

  expect(verdict(await redeem(wechat.login("oEve"), plain))).toBe("404 not_found");
  expect(wechat.exchanges).toBe(before);
  expect(() => parseSettings({ wechatMiniSecret: "a-secret" })).toThrow("MINI_APP_ID");
});

test("a crowd at one address is never asked to wait more than a second", async () => {
  const { clock } = nodes[0].engine;
  const start = clock.now() + 60_000;
  const now = vi.spyOn(clock, "now").mockReturnValue(start);
  onTestFinished(() => now.mockRestore());

  const answers = await crowd(101, (index) => redeem(wechat.login(`oCrowd${index}`)));

  expect(tally(answers)).toEqual({ 201: 100, "429 rate_limited": 1 });
  expect(answers.find(({ status }) => status === 429).headers["retry-after"]).toBe("1");
  now.mockReturnValue(start + 1000);
  expect(verdict(await redeem(wechat.login("oLate")))).toBe("201");
});
