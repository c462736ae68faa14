import { expect, onTestFinished, test } from "vitest";
import { Api } from "../support/api.ts";
import { payingSteps, restartLater, startProviders } from "../support/paying-shop.ts";
import { spawnNode } from "../support/processes.ts";
import { buy } from "../support/shorthand.ts";
import { siteForTest } from "../support/sites.ts";

test("kill -9 after each provider has started, captured and refunded loses nothing", async () => {
  const { providers, settings, notifyAt, recover, stopProviders } = await startProviders();
  onTestFinished(stopProviders);
  const site = await siteForTest();
  const node = await spawnNode({ ...site.given, ...settings });
  notifyAt(node.url);
  const before = payingSteps(new Api(node.url), providers);
  const cases = await Promise.all(
    Object.values(providers).map(async (provider) => {
      const refunding = await before.purchase(provider.name, {}, buy(["a", 3]));
      const capturing = await before.checkout(provider.name);
      return { provider, refunding, capturing, starting: await before.hold(capturing.id, "bob") };
    }),
  );

  // Each provider does its work and keeps its reply, so the node dies with all of it unrecorded.
  const worked = [];
  for (const { provider, refunding, capturing, starting } of cases) {
    const withhold = (operation) =>
      new Promise((resolve) => provider.after(operation, () => new Promise(() => resolve())));
    worked.push(withhold("query"), withhold("refund"));
    await provider.pay(capturing.payment);
    await before.refund(refunding.order, buy(["a", 1]));
    before.own(capturing.order, "POST", "/payments/check").catch(() => {});
    // Alipay's link is signed here, with no call.
    if (provider.name === "alipay") continue;
    worked.push(withhold("start"));
    before.own(starting, "POST", "/payments", { provider: provider.name }).catch(() => {});
  }
  await Promise.all(worked);
  node.child.kill("SIGKILL");
  await node.ended;
  recover();
  expect(await site.sql("select status from refunds")).toEqual(
    Array(3).fill({ status: "pending" }),
  );
  expect(await site.sql("select id from payments where status = 'open'")).toHaveLength(5);

  const { url } = await restartLater(site, settings, 45);

  notifyAt(url);
  const api = new Api(url);
  const after = payingSteps(api, providers);
  for (const { provider, refunding, capturing, starting } of cases) {
    await after.untilStatus(capturing.order, "confirmed");
    await after.untilRefunds(refunding.order, { status: "succeeded" });
    expect(provider.refunds(refunding.payment)).toMatchObject([{ amount: 100 }]);
    if (provider.name !== "alipay") await after.untilPayments(starting, "closed");
    await after.pay(await after.begin(starting, provider.name));
    expect(await after.statusOf(starting)).toBe("confirmed");
    expect(provider.captured() - provider.refunded()).toBe(400);
    for (const { id } of [refunding, capturing]) await api.expectCleanAudit(id);
  }
});
