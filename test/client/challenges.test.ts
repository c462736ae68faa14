import { afterAll, expect, onTestFinished, test } from "vitest";
import { tokenFor } from "../support/api.ts";
import {
  aClient,
  answerPending,
  codeOf,
  loseAnswer,
  loseRequest,
  refuseWith,
} from "../support/clients.ts";
import { startMailServer, startProvider } from "../support/mock-servers.ts";
import { bargainSteps, drawSteps } from "../support/promotions.ts";
import { buy } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";
import { aBoard, bidding, workerToken } from "../support/task-boards.ts";

const mailServer = await startMailServer();
const { api, nodes, stop } = await startStack({
  ...mailServer.settings,
  signInChallenge: "always",
  challengeWork: "5000",
});
afterAll(() => Promise.all([stop(), mailServer.stop()]));

const one = buy(["a", 1]);
const challenge = { when: "always" };
const aShopper = (userId) => aClient(nodes[0], { token: tokenFor(userId) });
const solved = ({ requests }) => requests.filter(({ url }) => url.endsWith("/challenges")).length;
const letThrough = (send) => send();

test("starting, helping, drawing and bidding each solve their own challenge", async () => {
  const [ann, bob] = [aShopper("ann"), aShopper("bob")];
  const worker = aClient(nodes[0], { token: workerToken("cat") });
  const offer = await bargainSteps(api).offer({ challenge });
  const lottery = await drawSteps(api).lottery({ challenge });
  const board = await aBoard(api, { ...bidding(), challenge });

  const started = await ann.client.startBargain(offer, { item: "a" });
  const results = [
    await bob.client.helpBargain(started.data.id),
    await ann.client.draw(lottery),
    await worker.client.placeBid(board.id, "a", 80),
  ];

  expect(results.map(codeOf)).toEqual(["ok", "ok", "ok"]);
  expect([ann, bob, worker].map(({ wire }) => solved(wire))).toEqual([2, 1, 1]);
});

test("a sign-in code is asked for with the device id and a solution, and sent once", async () => {
  const { client, wire } = aClient(nodes[0]);

  const result = await client.post("/v1/sign-in/codes", { body: { to: "ann@example.com" } });

  expect(codeOf(result)).toBe("ok");
  expect(mailServer.mails).toHaveLength(1);
  expect(wire.requests[0].headers["rushgate-device"]).toBe(client.deviceId);
});

test.each([
  ["a 202", (send) => send().then(answerPending)],
  ["a lost answer", loseAnswer],
  ["a lost request", loseRequest],
  ["a proxy's 429", refuseWith(429, "rate_limited", 0)],
])("a resend after %s solves nothing more", async (_, fault) => {
  const id = await api.sale({ challenge });
  const { client, wire } = aShopper("ann");
  wire.next(letThrough, letThrough, fault);

  expect(codeOf(await client.placeOrder(id, one))).toBe("ok");

  expect(solved(wire)).toBe(1);
  expect(new Set(wire.keys()).size).toBe(1);
});

test("a rate rule's long wait is the caller's to decide", async () => {
  const rateRules = [{ action: "order", subject: "user", count: 1, seconds: 3600 }];
  const id = await api.sale({ challenge, rateRules, perUserLimit: null });
  const { client, wire } = aShopper("ann");
  await client.placeOrder(id, one);

  const { problem } = await client.placeOrder(id, one);

  expect(problem.code).toBe("rate_limited");
  expect(problem.retryAfterMs).toBeGreaterThan(3_000_000);
  expect(solved(wire)).toBe(2);
});

test("solutions that are always refused end in the refusal", async () => {
  const id = await api.sale({ challenge });
  const { client, wire } = aShopper("ann");
  const refuse = refuseWith(403, "challenge_required");
  wire.next(...Array(5).fill([refuse, letThrough]).flat());

  expect(codeOf(await client.placeOrder(id, one))).toBe("challenge_required");

  expect(solved(wire)).toBe(3);
});

test("GeeTest's slider is the caller's to show, and closing it is a refusal", async () => {
  const geetest = await startProvider();
  geetest.reply = () => [200, { result: "success" }];
  const stack = await startStack({ geetestId: "id", geetestKey: "key", geetestUrl: geetest.url });
  onTestFinished(() => Promise.all([stack.stop(), geetest.stop()]));
  const id = await stack.api.sale({ challenge });
  const order = async (solveGeetest) => {
    const { client } = aClient(stack.nodes[0], { token: tokenFor("ann"), solveGeetest });
    return codeOf(await client.placeOrder(id, one));
  };
  const slide = async (captchaId) => ({
    lot_number: `lot-of-${captchaId}`,
    captcha_output: "output",
    pass_token: "token",
    gen_time: `${Math.floor(Date.now() / 1000)}`,
  });

  expect(await order(undefined)).toBe("challenge_required");
  expect(await order(async () => null)).toBe("challenge_required");
  expect(await order(slide)).toBe("ok");
  expect(geetest.requests).toMatchObject([{ body: expect.stringContaining("lot-of-id") }]);
});
