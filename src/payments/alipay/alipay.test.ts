import { Socket } from "node:net";
import { expect, test } from "vitest";
import { startAdapterRig } from "../../../test/support/providers/adapter-rig.ts";
import { keysOf } from "../../../test/support/providers/keys.ts";

const { mockServer, provider, load, started, opened, paid, aRefund, read } =
  await startAdapterRig("alipay");

test("a link that nobody opened cannot be closed, and can still be paid", async () => {
  const payment = await started();

  expect(await provider.query(payment)).toEqual({ status: "open" });
  expect(await provider.close(payment)).toEqual({ status: "open" });
  expect(await mockServer.pay(payment)).toBe(true);
});

test.each([
  [59, "open"],
  [61, "closed"],
])("%i seconds after it expires, an unopened link is %s", async (seconds, status) => {
  const payment = await started({ expiresAt: Date.now() - seconds * 1000 });
  const later = await load({}, () => payment.expiresAt + seconds * 1000);

  expect(await later.query(payment)).toEqual({ status });
  expect(await later.close(payment)).toEqual({ status });
  expect(await mockServer.pay(payment)).toBe(false);
});

test("an answer given before the link expired does not close it by arriving late", async () => {
  const payment = await started();
  let now = payment.createdAt;
  mockServer.after("query", () => {
    now = payment.expiresAt + 600_000;
  });

  expect(await (await load({}, () => now)).query(payment)).toEqual({ status: "open" });
});

test("the link expires with the payment, and its subject has no / = or &", async () => {
  const expiresAt = (Math.floor(Date.now() / 1000) + 300) * 1000;

  const payment = await opened({ expiresAt }, { description: "R&B 1/2 = fun" });

  expect(mockServer.trade(payment)).toMatchObject({ expiresAt, description: "R B 1 2 fun" });
});

test.each([1, 29, 110, 1005, 9_999_999_999])("%i fen survives being yuan", async (amount) => {
  const payment = await paid({ amount });

  expect([mockServer.captured(payment), payment.capture.amount]).toEqual([amount, amount]);
});

test("another currency is never charged as yuan", async () => {
  await expect(started({ currency: "JPY" })).rejects.toThrow(/does not take JPY/);
});

test("money that went back in full before we saw it buys nothing", async () => {
  const payment = await paid();
  await provider.refund(payment, aRefund(payment, 1999));

  expect(await provider.query({ ...payment, capture: null })).toEqual({ status: "closed" });
  expect(read(mockServer.notification(payment))).toEqual({ about: "other" });
});

test("a finished trade is paid, keeps its refunds, and takes no more", async () => {
  const payment = await paid();
  const refund = aRefund(payment);
  await provider.refund(payment, refund);

  mockServer.finish(payment);

  expect((await provider.query(payment)).status).toBe("paid");
  expect(await provider.refund(payment, refund)).toEqual({ status: "succeeded" });
  expect((await provider.refund(payment, aRefund(payment))).failure).toEqual({
    cause: "Alipay answered ACQ.TRADE_HAS_FINISHED",
    isSpent: false,
  });
});

test("a forged answer is not believed, even a refusal", async () => {
  const [payment, unopened] = [await paid(), await started()];
  mockServer.fail("all", "forge");

  await expect(provider.query(payment)).rejects.toThrow(/could not be verified/);
  await expect(provider.close(unopened)).rejects.toThrow(/could not be verified/);
  await expect(provider.refund(payment, aRefund(payment))).rejects.toThrow(/could not be verified/);
});

test("a notification for another application is refused", async () => {
  expect(
    read(mockServer.notification(await paid(), { appId: "2021000000000002" })),
  ).toBeUndefined();
});

test("a wrong APPID, which Alipay refuses unsigned, is not taken for an outage", async () => {
  const stranger = await load({ alipayAppId: "2021000000000002" });

  await expect(stranger.query(await paid())).rejects.toThrow(/not signed. Check the APPID$/);
});

test("a wrong key settles no refund, and the error gives only Alipay's code", async () => {
  const payment = await paid();
  const stranger = await load({ alipayPrivateKey: keysOf("forger").privatePem });

  await expect(stranger.refund(payment, aRefund(payment))).rejects.toThrow(
    /^Alipay answered isv.invalid-signature$/,
  );
});

test("with Alipay loaded, one error can still end two sockets, as a pool of connections needs", async () => {
  await import("./gateway.ts");
  const error = new Error("The pool is closed.");
  const sockets = [new Socket(), new Socket()];

  for (const socket of sockets) socket.on("error", () => {}).destroy(error);

  expect(sockets.map(({ destroyed }) => destroyed)).toEqual([true, true]);
});
