import { expect, test } from "vitest";
import { startAdapterRig } from "../../../test/support/providers/adapter-rig.ts";
import { keysOf } from "../../../test/support/providers/keys.ts";

const { mockServer, provider, checkout, load, aPayment, started, paid, aRefund, read } =
  await startAdapterRig("wechat");

test("Native gives a QR code that expires with the payment", async () => {
  const expiresAt = (Math.floor(Date.now() / 1000) + 300) * 1000;

  const payment = await started({ method: "native", expiresAt });

  expect(payment.nextStep).toEqual({ type: "qr", text: expect.stringMatching(/^weixin:/) });
  expect(mockServer.trade(payment)).toMatchObject({ expiresAt, notifyUrl: checkout.notifyUrl });
});

test("JSAPI gives parameters that WeChat's browser accepts, for that shopper", async () => {
  const payment = await started({ method: "jsapi" });

  expect(mockServer.acceptsJsapi(payment.nextStep.parameters)).toBe(true);
  expect(mockServer.trade(payment).openId).toBe(checkout.openId);
});

test("a bad openid is refused with WeChat Pay's code", async () => {
  await expect(started({ method: "jsapi" }, { openId: "no one" })).rejects.toThrow(/PARAM_ERROR/);
});

test("an order that WeChat Pay does not know is closed only once it has expired", async () => {
  expect(await provider.close(aPayment())).toEqual({ status: "open" });
  expect(await provider.close(aPayment({ expiresAt: Date.now() - 61_000 }))).toEqual({
    status: "closed",
  });
});

test.each([{ probe: true }, { ageSeconds: 302 }, { ageSeconds: -330 }, { apiKey: "x".repeat(32) }])(
  "a notification with %o is refused",
  async (changes) => {
    expect(read(mockServer.notification(await paid(), changes))).toBeUndefined();
  },
);

test("a notification from a clock that is a little off is believed", async () => {
  const payment = await paid();

  expect(read(mockServer.notification(payment, { ageSeconds: 270 }))).toBeDefined();
  expect(read(mockServer.notification(payment, { ageSeconds: -270 }))).toBeDefined();
});

test("a payment to the merchant's other application is ignored", async () => {
  expect(read(mockServer.notification(await paid(), { appId: "wx1" }))).toEqual({ about: "other" });
});

test("during a change of keys, either signs a notification", async () => {
  const payment = await paid();
  const changing = await load({ wechatPayCertificate: mockServer.platformCertificate().pem });
  const byCertificate = mockServer.notification(payment, { byCertificate: true });

  expect(read(byCertificate)).toBeUndefined();
  expect(read(byCertificate, changing).paymentId).toBe(payment.id);
  expect(read(mockServer.notification(payment), changing).paymentId).toBe(payment.id);
});

test("a platform certificate serves in place of the public key", async () => {
  const { serial, pem } = mockServer.platformCertificate();
  const older = await load({ wechatPayKeyId: serial.toLowerCase(), wechatPayPublicKey: pem });

  expect((await older.query(await paid())).status).toBe("paid");
});

test("a forged answer is not believed, even an empty one or a refusal", async () => {
  const [payment, unpaid] = [await paid(), await started()];
  mockServer.fail("all", "forge");

  await expect(provider.query(payment)).rejects.toThrow(/could not be verified/);
  await expect(provider.close(unpaid)).rejects.toThrow(/could not be verified/);
  await expect(provider.queryRefund(payment, aRefund(payment))).rejects.toThrow(/not be verified/);
});

test("an abnormal refund keeps its number, and succeeds once it is settled by hand", async () => {
  const payment = await paid();
  const refund = aRefund(payment);
  mockServer.refundOutcome = "abnormal";
  expect(await provider.refund(payment, refund)).toMatchObject({ failure: { isSpent: false } });

  mockServer.settleRefund(refund);

  expect(await provider.refund(payment, refund)).toEqual({ status: "succeeded" });
  expect(mockServer.refunded(payment)).toBe(500);
});

test.each(["ORDER_NOT_READY", "BIZERR_NEED_RETRY"])("%s does not fail a refund", async (code) => {
  const payment = await paid();
  const refund = aRefund(payment);
  mockServer.putOffNextRefund(code);

  await expect(provider.refund(payment, refund)).rejects.toThrow(code);

  expect(await provider.refund(payment, refund)).toEqual({ status: "succeeded" });
});

test.each(["127.0.0.1", "::1", "172.18.0.2", "fd00::1", "unknown"])(
  "H5 cannot work from %s",
  (ip) => {
    expect(provider.refuseShopper("h5", ip)).toMatchObject({ cause: "address_not_public" });
    expect(provider.refuseShopper("native", ip)).toBeUndefined();
  },
);

test("a wrong key settles no refund, and the error gives only WeChat Pay's code", async () => {
  const payment = await paid();
  const stranger = await load({ wechatMerchantKey: keysOf("forger").privatePem });

  await expect(stranger.refund(payment, aRefund(payment))).rejects.toThrow(
    /^WeChat Pay answered SIGN_ERROR$/,
  );
});
