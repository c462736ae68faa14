import { createHmac, randomBytes } from "node:crypto";
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { encodeSolution, fairnessSteps } from "../support/fairness.ts";
import { startProvider } from "../support/mock-servers.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy } from "../support/operators.ts";

const [geetestId, geetestKey] = ["a-captcha-id", "a-captcha-key"];
const geetest = await startProvider();
const { api, nodes, advance, stop } = await startStackWithMovableTime({
  ...behindProxy,
  geetestId,
  geetestKey,
  geetestUrl: geetest.url,
  smtpUrl: "smtp://127.0.0.1",
  mailFrom: "shop@example.com",
});
afterAll(() => Promise.all([stop(), geetest.stop()]));

const { aCampaignFor, puzzle } = fairnessSteps(api);
const { id, act } = await aCampaignFor("order", { challenge: { when: "always" } });
const [refused, busy] = ["403 challenge_required", "503 busy"];
const success = [200, { status: "success", result: "success", reason: "", captcha_args: {} }];
const error = (code) => [200, { status: "error", code, msg: "an error" }];

beforeEach(() => {
  Object.assign(geetest, { requests: [], reply: () => success });
});

/** What the widget's `getValidate()` gives. */
const slid = (fields) => ({
  captcha_id: geetestId,
  lot_number: randomBytes(16).toString("hex"),
  captcha_output: "out+put/&result=success==",
  pass_token: "a-pass-token",
  gen_time: `${Math.floor(Date.now() / 1000)}`,
  ...fields,
});
const orderWith = (given, person = "ann", address = undefined) =>
  act(person, { address, solution: encodeSolution(given) });

test("the challenge names the captcha, and not its key", async () => {
  expect(await puzzle(id, "ann", "order")).toEqual({ type: "geetest", captchaId: geetestId });
});

test("a crowd that signs in gets proof of work, which clients with no slider can solve", async () => {
  const { body } = await api.send("POST", "/v1/sign-in/challenges", {
    body: { to: "ann@example.com" },
  });

  expect(body.type).toBe("altcha");
});

test("a solution is checked by a signed form, under the operator's own captcha id", async () => {
  const { captcha_id: _id, ...fields } = slid();

  expect(verdict(await orderWith({ ...fields, captcha_id: "another" }))).toBe("201");

  const [{ method, url, headers, body }] = geetest.requests;
  expect(`${method} ${url}`).toBe(`POST /validate?captcha_id=${geetestId}`);
  expect(headers["content-type"]).toMatch(/^application\/x-www-form-urlencoded/);
  expect(Object.fromEntries(new URLSearchParams(body))).toEqual({
    ...fields,
    sign_token: createHmac("sha256", geetestKey).update(fields.lot_number).digest("hex"),
  });
});

test("a solution is spent once, even if GeeTest would accept it again", async () => {
  const given = slid();

  const answers = await crowd(6, (index) => orderWith(given, `person-${index}`));

  expect(tally(answers)).toEqual({ 201: 1, [refused]: 5 });
});

test.each([
  ["an old solution", { gen_time: `${Math.floor(Date.now() / 1000) - 121}` }],
  ["a time that is not one", { gen_time: "soon" }],
  ["a missing field", { pass_token: undefined }],
  ["a field that is not text", { lot_number: ["a"] }],
])("%s is refused without asking", async (_, fields) => {
  expect(verdict(await orderWith(slid(fields)))).toBe(refused);
  expect(geetest.requests).toEqual([]);
});

test.each([
  ["fails the solution", refused, [200, { status: "success", result: "fail", reason: "expired" }]],
  ["does not know the lot", refused, error("-50303")],
  ["does not know the captcha", busy, error("-50103")],
  ["has an error of its own", busy, error("-50000")],
  ["answers 500", busy, [500, success[1]]],
  ["answers no JSON", busy, [200, undefined]],
  ["redirects", busy, [307, {}, { location: `${geetest.url}/elsewhere` }]],
  ["hangs up", busy, undefined],
])("when GeeTest %s, the answer is %s and nothing is spent", async (_, expected, reply) => {
  const given = slid();
  geetest.reply = () => reply;
  expect(verdict(await orderWith(given))).toBe(expected);
  expect(geetest.requests).toHaveLength(1);

  geetest.reply = () => success;

  expect(verdict(await orderWith(given))).toBe("201");
});

test("one person can have thirty solutions checked in a minute", async () => {
  geetest.reply = () => error("-50303");

  const answers = await crowd(33, () => orderWith(slid(), "flooder"));

  expect(tally(answers)).toEqual({ [refused]: 30, "429 rate_limited": 3 });
  expect(geetest.requests).toHaveLength(30);
  geetest.reply = () => success;
  expect(verdict(await orderWith(slid(), "bob"))).toBe("201");
  await advance({ seconds: 60 });
  expect(verdict(await orderWith(slid(), "flooder"))).toBe("201");
});

test("one address can send a hundred solutions in a second, and more in the next", async () => {
  const { clock } = nodes[0].engine;
  const start = clock.now();
  const now = vi.spyOn(clock, "now").mockReturnValue(start);
  onTestFinished(() => now.mockRestore());

  const answers = await crowd(100, (index) => orderWith({}, `person-${index}`, "203.0.113.1"));

  expect(tally(answers)).toEqual({ [refused]: 100 });
  const limited = await orderWith(slid(), "cat", "203.0.113.1");
  expect([verdict(limited), limited.headers["retry-after"]]).toEqual(["429 rate_limited", "1"]);
  expect(geetest.requests).toEqual([]);
  expect(verdict(await orderWith(slid(), "cat", "203.0.113.2"))).toBe("201");
  now.mockReturnValue(start + 1000);
  expect(verdict(await orderWith(slid(), "dan", "203.0.113.1"))).toBe("201");
});
