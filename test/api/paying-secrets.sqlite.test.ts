import { expect, onTestFinished, test } from "vitest";
import { Api } from "../support/api.ts";
import { payingSteps, startProviders } from "../support/paying-shop.ts";
import { spawnCli, spawnNode } from "../support/processes.ts";
import { siteForTest } from "../support/sites.ts";

const secretSettings = [
  "stripeSecretKey",
  "stripeWebhookSecret",
  "alipayPrivateKey",
  "wechatMerchantKey",
  "wechatApiKey",
];

/** Short pieces, so that a key is found even if it is cut or its lines are escaped. */
const piecesOf = (key) => key.replace(/-----.*-----/g, "").match(/\w{24}/g);

test("`rushgate serve` shows no key in its log or its answers, and has no sandbox", async () => {
  const { providers, settings, notifyAt, recover, stopProviders } = await startProviders();
  onTestFinished(stopProviders);
  const site = await siteForTest();
  // Stripe's refusal of a wrong key quotes it.
  const wrongKey = `sk_test_${"0123456789abcdef".repeat(3)}`;
  async function serve(more) {
    const given = { ...site.given, ...settings, logLevel: "debug", ...more };
    const node = spawnCli(["serve"], { given });
    const [, url] = await node.printed(/listening on (http:[^"]+)"/);
    const api = new Api(url);
    const send = api.send.bind(api);
    api.send = async (...request) => answers[answers.push(await send(...request)) - 1];
    notifyAt(url);
    return { node, api, ...payingSteps(api, providers) };
  }
  const answers = [];
  const first = await serve();

  for (const provider of Object.values(providers)) {
    const { order, payment } = await first.purchase(provider.name);
    answers.push(await provider.notify(payment, { forged: true }));
    answers.push(await provider.notify(payment, { amount: 1 }));
    provider.fail("start", "drop");
    await first.own(await first.hold(order.campaignId, "bob"), "POST", "/payments", {
      provider: provider.name,
    });
    provider.refundOutcome = "refused";
    await first.refund(order);
    await first.untilRefunds(order, { status: "failed" });
  }
  recover();
  const { order: paid } = await first.purchase("stripe");
  await first.api.admin("GET", "/payments");
  const order = await first.hold(paid.campaignId, "cat");
  const { payments } = (await first.api.send("GET", "/v1/shop")).body;
  expect(JSON.stringify(payments)).toMatch(/^(?!.*sandbox).*stripe/);
  expect((await first.own(order, "POST", "/payments", { provider: "sandbox" })).status).toBe(400);
  expect((await first.api.send("GET", "/openapi.json")).body.paths).not.toHaveProperty([
    "/v1/sandbox/payments/{id}",
  ]);
  first.node.child.kill("SIGTERM");
  await first.node.ended;

  const second = await serve({ stripeSecretKey: wrongKey });
  expect((await second.own(order, "POST", "/payments", { provider: "stripe" })).status).toBe(503);
  await second.refund(paid);
  await second.node.printed(/a job failed/);
  await second.refundsOf(paid);

  const jobs = await site.sql("select * from outbox");
  const shown = JSON.stringify([first.node.output, second.node.output, answers, jobs]);
  expect(shown).toContain("a payment could not be started");
  const pieces = [wrongKey, ...secretSettings.map((name) => settings[name])].flatMap(piecesOf);
  expect(pieces.filter((piece) => piece === null || shown.includes(piece))).toEqual([]);
});

test("notifications that fail verification are logged once for each provider, with no key", async () => {
  const { providers, settings, notifyAt, stopProviders } = await startProviders();
  onTestFinished(stopProviders);
  const node = await spawnNode({ ...(await siteForTest()).given, ...settings });
  notifyAt(node.url);
  const { checkout } = payingSteps(new Api(node.url), providers);

  for (const provider of Object.values(providers)) {
    const { payment } = await checkout(provider.name);
    const forged = provider.notification(payment, { forged: true });
    expect((await provider.deliver(forged)).status).toBe(401);
    expect((await provider.deliver(forged)).status).toBe(401);
  }
  node.child.kill("SIGTERM");
  const { stdout, stderr } = await node.ended;

  const lines = stdout.split("\n").filter((line) => line.includes("failed verification"));
  expect(lines.map((line) => JSON.parse(line))).toEqual(
    Object.keys(providers).map((provider) => ({
      level: 40,
      time: expect.any(Number),
      provider,
      msg: expect.stringMatching(/^a notification failed verification/),
    })),
  );
  const pieces = secretSettings.flatMap((name) => piecesOf(settings[name]));
  expect(pieces.filter((piece) => piece === null || (stdout + stderr).includes(piece))).toEqual([]);
});
