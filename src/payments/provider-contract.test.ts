import { inspect } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startProvider } from "../../test/support/mock-servers.ts";
import { startAdapterRig } from "../../test/support/providers/adapter-rig.ts";
import { ProviderError } from "./provider.ts";

vi.mock("./provider.ts", async (original) => ({ ...(await original()), providerTimeoutMs: 2000 }));

describe.each(["stripe", "alipay", "wechat"])("%s", async (name) => {
  const { mockServer, provider, checkout, aPayment, started, opened, paid, aRefund, read, turns } =
    await startAdapterRig(name);
  const [open, closed, succeeded] = ["open", "closed", "succeeded"].map((status) => ({ status }));
  const paidState = ({ amount, currency }) => ({
    status: "paid",
    capture: { amount, currency, transactionId: expect.stringMatching(/\d{28}/) },
  });

  test.each(provider.methods)("a payment by %s is open until it is paid", async (method) => {
    const payment = await opened({ method });
    expect(await provider.query(payment)).toEqual(open);

    expect(await mockServer.pay(payment)).toBe(true);

    expect(await provider.query(payment)).toEqual(paidState(payment));
    expect(mockServer.captured(payment)).toBe(1999);
  });

  test("starting twice makes one payment", async () => {
    const payment = await started();
    const again = await provider.start(payment, checkout);

    await mockServer.pay({ id: payment.id, nextStep: again.nextStep });

    expect(await provider.query(payment)).toEqual(paidState(payment));
  });

  test("the pay page pays, notifies and sends the browser back", async () => {
    const shop = await startProvider();
    onTestFinished(() => shop.stop());
    mockServer.notifyUrl = shop.url;
    const payment = await started({ method: name === "wechat" ? "h5" : provider.methods[0] });

    const page = await (await fetch(payment.nextStep.url)).text();
    const action = new URL(/action="(.+?)"/.exec(page)[1], mockServer.url);
    const { headers } = await fetch(action, { method: "POST", redirect: "manual" });

    expect(headers.get("location")).toBe(checkout.returnUrl);
    expect(read(shop.requests[0]).state).toEqual(paidState(payment));
  });

  test.each([
    ["门票".repeat(200), /^(门票){20,}门?$/],
    ["🎫 VIP\n\tnight\u0000 👨‍👩‍👧", /^VIP night$/],
    ['100% "wool" + <b>', /^100% "wool" \+ <b>$/],
    ["🎫🎫", /^A1$/],
    ["half \ud83c", /^half$/],
  ])("description %# is made acceptable", async (description, expected) => {
    const payment = await started({}, { description });
    await mockServer.pay(payment);

    expect(mockServer.trade(payment).description).toMatch(expected);
    expect(read(mockServer.notification(payment)).state).toEqual(paidState(payment));
  });

  test("a closed payment cannot be paid, and can be closed again", async () => {
    const payment = await opened();

    expect(await provider.close(payment)).toEqual(closed);

    expect(await mockServer.pay(payment)).toBe(false);
    expect(await provider.close(payment)).toEqual(closed);
    expect(await provider.query(payment)).toEqual(closed);
  });

  test("a payment made in the instant before the close is reported as paid", async () => {
    const payment = await opened();
    mockServer.before("close", () => mockServer.pay(payment));

    expect(await provider.close(payment)).toEqual(paidState(payment));
  });

  test("a declined payment is closed", async () => {
    const payment = await started();
    await mockServer.decline(payment);

    expect(await provider.query(payment)).toEqual(closed);
    expect(read(mockServer.notification(payment)).state).toEqual(closed);
  });

  test("the amount reported is the one taken, and that can be refunded", async () => {
    const payment = await paid({}, { amount: 1000 });

    expect(payment.capture.amount).toBe(1000);
    expect(read(mockServer.notification(payment)).state.capture.amount).toBe(1000);
    expect(await provider.refund(payment, aRefund(payment, 1000))).toEqual(succeeded);
  });

  test("a notification names the payment and what was taken", async () => {
    const payment = await paid();

    expect(read(mockServer.notification(payment))).toEqual({
      about: "payment",
      paymentId: payment.id,
      state: { status: "paid", capture: payment.capture },
      startedBy:
        name === "stripe"
          ? { notifyUrl: checkout.notifyUrl, installationId: checkout.installationId }
          : undefined,
    });
  });

  test("a notification that is forged, altered, empty or another merchant's is refused", async () => {
    const payment = await paid();
    const { headers, body } = mockServer.notification(payment);

    expect(read(mockServer.notification(payment, { forged: true }))).toBeUndefined();
    expect(
      read(mockServer.notification(payment, { merchant: "2088000000000002" })),
    ).toBeUndefined();
    expect(read({ headers, body: body.replace("id", "ID") })).toBeUndefined();
    expect(read({ headers, body: "" })).toBeUndefined();
    expect(read({ headers: {}, body: "sign_type=RSA2&sign=%&\xff{" })).toBeUndefined();
  });

  test("a refund happens once, however often it is asked for", async () => {
    const payment = await paid();
    const refund = aRefund(payment);
    expect(await provider.queryRefund(payment, refund)).toBeUndefined();

    const states = await Promise.all([1, 2, 3].map(() => provider.refund(payment, refund)));

    expect(states).toEqual([succeeded, succeeded, succeeded]);
    expect(await provider.queryRefund(payment, refund)).toEqual(succeeded);
    expect(mockServer.refunded(payment)).toBe(500);
    expect(read(mockServer.refundNotification(refund))).toEqual({
      about: "refund",
      number: refund.number,
    });
  });

  test("a refund whose answer was lost is not made again", async () => {
    const payment = await paid();
    const refund = aRefund(payment);
    mockServer.fail("refund", "drop");
    await expect(provider.refund(payment, refund)).rejects.toThrow(ProviderError);
    mockServer.recover();

    expect(await provider.refund(payment, refund)).toEqual(succeeded);
    expect(mockServer.refunded(payment)).toBe(500);
  });

  test("a payment refunded in parts to the last unit is still one that was paid", async () => {
    const payment = await paid();
    const rest = aRefund(payment, 1499);
    await provider.refund(payment, aRefund(payment, 500));
    mockServer.advance({ seconds: 60 });
    await provider.refund(payment, rest);

    expect(mockServer.refunded(payment)).toBe(1999);
    expect(await provider.refund(payment, rest)).toEqual(succeeded);
    expect(await provider.query(payment)).toEqual(paidState(payment));
    expect(await provider.close(payment)).toEqual(paidState(payment));
  });

  test("a pending refund is followed to its end", async () => {
    const payment = await paid();
    const refund = aRefund(payment);
    mockServer.refundOutcome = "pending";
    expect(await provider.refund(payment, refund)).toEqual({ status: "pending" });

    mockServer.settleRefund(refund);

    expect(await provider.queryRefund(payment, refund)).toEqual(succeeded);
  });

  test.each(["refused", "failed"])("a refund that is %s can be retried", async (outcome) => {
    const payment = await paid();
    const refund = aRefund(payment);
    mockServer.refundOutcome = outcome;
    const { status, failure } = await provider.refund(payment, refund);
    expect(status).toBe("failed");
    expect(failure.cause).toMatch(/balance|ENOUGH|card|FORBID|CLOSED/);
    mockServer.recover();

    const again = await provider.refund(payment, refund);

    // A number is spent exactly when it can no longer be used.
    expect(again.status).toBe(failure.isSpent ? "failed" : "succeeded");
    if (failure.isSpent) await provider.refund(payment, aRefund(payment));
    expect(mockServer.refunded(payment)).toBe(500);
  });

  test("a refund of more than was paid fails", async () => {
    const payment = await paid();

    expect((await provider.refund(payment, aRefund(payment, 2000))).status).toBe("failed");
  });

  test("an amount that the provider never takes is refused at the start", async () => {
    await expect(provider.start(aPayment({ amount: 0 }), checkout)).rejects.toThrow(ProviderError);
  });

  test("every request waits for a turn at its own endpoint", async () => {
    mockServer.calls.length = turns.length = 0;
    const payment = await paid();
    await provider.close(payment);
    mockServer.refundOutcome = "refused";
    await provider.refund(payment, aRefund(payment));

    expect(turns).toEqual(mockServer.calls.map(({ operation }) => operation));
    expect(turns).toEqual(expect.arrayContaining(["query", "close", "refund", "queryRefund"]));
  });

  test.each(["down", "drop", "hang"])("nothing is concluded from the fault %s", async (fault) => {
    const payment = await paid();
    mockServer.fail("all", fault);

    const calls = ["query", "close", "refund", "queryRefund"].map((operation) =>
      provider[operation](payment, aRefund(payment)).catch((error) => error),
    );

    for (const error of await Promise.all(calls)) {
      expect(error).toBeInstanceOf(ProviderError);
      expect(inspect(error)).not.toMatch(/sk_test|sign(ature)?=|KEY-----/);
    }
  });
});
