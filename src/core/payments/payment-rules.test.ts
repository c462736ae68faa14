import { expect, test } from "vitest";
import { aSale } from "../../../test/support/a-sale.ts";

const nextStep = { type: "qr", text: "pay" };
const capture = { amount: 100, currency: "CNY", transactionId: "t" };

function aCheckout() {
  const sale = aSale({ stock: 1, holdSeconds: 60 });
  const { no } = sale.order("ann");
  const run = (type, input) => sale.run(type, { no, ...input });
  const open = (provider = "one") => run("openPayment", { provider, method: "qr" });
  const start = (provider) => run("recordStart", { ...open(provider), nextStep });
  return { ...sale, no, run, open, start, status: () => sale.stored.orders.get(no).status };
}

function aFailedRefund({ isSpent }) {
  const sale = aCheckout();
  sale.run("capturePayment", { id: sale.start().id, capture });
  sale.run("refundOrder", { restock: true });
  const [{ id, number }] = sale.stored.refunds.values();
  const hear = (state) => sale.run("recordRefund", { id, number, state });
  const failed = { status: "failed", failure: { cause: "No funds", isSpent } };
  hear(failed);
  return { run: (type) => sale.run(type, { id }), number, hear, failed };
}

test("asking again gives the payment that is already open", () => {
  const sale = aCheckout();

  expect(sale.start().id).toBe(sale.open().id);
});

test("an order has twenty attempts", () => {
  const sale = aCheckout();
  for (let attempt = 0; attempt < 20; attempt++) {
    const ended = sale.run("endPayment", { id: sale.start().id, status: "closed" });
    expect(ended.status).toBe("closed");
  }

  expect(sale.open()).toBeRefused("limit_reached");
});

test("the end of a hold waits fifteen seconds for an open payment, and takes no new one", () => {
  const sale = aCheckout();
  sale.start();
  sale.advance({ seconds: 60 });

  sale.advance({ milliseconds: 14_999 });
  expect(sale.status()).toBe("held");
  expect(sale.open("two")).toBeRefused("wrong_state");

  sale.advance({ milliseconds: 1 });
  expect(sale.status()).toBe("expired");
  expect(sale.stored.jobs.filter(({ lane }) => lane === "close:one")).toHaveLength(1);
});

test("the wait ends with the last open payment", () => {
  const sale = aCheckout();
  const [first, second] = [sale.start("one"), sale.start("two")];
  sale.advance({ seconds: 60 });

  sale.run("endPayment", { id: first.id, status: "closed" });
  expect(sale.status()).toBe("held");

  sale.run("endPayment", { id: second.id, status: "abandoned" });
  expect(sale.status()).toBe("expired");
});

test("the wait ends when its payment turns out to be for the wrong amount", () => {
  const sale = aCheckout();
  const { id } = sale.start();
  sale.advance({ seconds: 60 });

  sale.run("capturePayment", { id, capture: { ...capture, amount: 1 } });

  expect(sale.status()).toBe("expired");
});

test("a payment is either closed as unstarted or shown to the shopper, never both", () => {
  const sale = aCheckout();
  const [slow, quick] = [sale.open("one"), sale.start("two")];
  const close = ({ id }) => sale.run("endPayment", { id, status: "closed", ifUnstarted: true });

  expect([close(slow).status, close(quick).status]).toEqual(["closed", "open"]);
  expect(sale.run("recordStart", { ...slow, nextStep })).toBeRefused("busy");
});

test("two captures and a refund in one batch give back each payment once", () => {
  const sale = aCheckout();
  const { no } = sale;
  const [first, second] = [sale.start("one"), sale.start("two")];
  const captureOf = ({ id }) => ({ type: "capturePayment", input: { no, id, capture } });

  sale.batch(...[first, second, second].map(captureOf), {
    type: "refundOrder",
    input: { no, restock: true },
  });

  expect([...sale.stored.refunds.values()]).toMatchObject([
    { paymentId: second.id, reason: "paid_twice", amount: 100 },
    { paymentId: first.id, reason: "operator", amount: 100 },
  ]);
});

test("a retry keeps the refund's number while the provider may still use it", () => {
  const { run, number } = aFailedRefund({ isSpent: false });

  expect(run("retryRefund")).toMatchObject({ status: "pending", number });
});

test("a spent number is replaced, and news of it is then ignored", () => {
  const { run, number, hear, failed } = aFailedRefund({ isSpent: true });

  expect(run("retryRefund").number).not.toBe(number);

  expect([hear(failed).status, hear({ status: "succeeded" }).status]).toEqual([
    "pending",
    "pending",
  ]);
});

test("a refund that was settled by hand cannot fail or be sent again", () => {
  const { run, hear, failed } = aFailedRefund({ isSpent: false });
  run("settleRefundByHand");

  expect(hear(failed).status).toBe("manual");
  expect(run("retryRefund")).toBeRefused("wrong_state");
});

test("a refund that arrives after it was settled by hand leaves a warning", () => {
  const { run, hear } = aFailedRefund({ isSpent: false });
  run("settleRefundByHand");

  expect(hear({ status: "succeeded" })).toMatchObject({
    status: "succeeded",
    failure: { cause: expect.stringContaining("hand") },
  });
});

test("a single-use payment is not given out again, and is closed once it is replaced", () => {
  const sale = aCheckout();
  const closed = () => sale.stored.jobs.filter(({ lane }) => lane.startsWith("close:"));
  const [first] = [sale.start("one"), sale.start("two")];

  const second = sale.run("openPayment", { provider: "one", method: "qr", isSingleUse: true });
  expect(second).toMatchObject({ status: "open", id: expect.not.stringMatching(first.id) });
  expect(closed()).toEqual([]);

  sale.run("recordStart", { ...second, nextStep });
  expect(closed()).toMatchObject([{ payload: { id: first.id } }]);
});

test("a payment with under ninety seconds left is not given out again", () => {
  const sale = aCheckout();
  const { id } = sale.start();

  sale.advance({ seconds: 30 });
  expect(sale.open().id).toBe(id);

  sale.advance({ milliseconds: 1 });
  expect(sale.open()).toMatchObject({ status: "open", id: expect.not.stringMatching(id) });
});

test("nothing is sent out once its campaign is cancelled", () => {
  const sale = aCheckout();
  sale.run("capturePayment", { id: sale.start().id, capture });

  sale.run("cancelCampaign", { refundFulfilled: false });

  expect(sale.run("fulfilOrder", { trackingNumber: null })).toBeRefused("closed");
});
