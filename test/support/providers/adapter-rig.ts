import { randomBytes } from "node:crypto";
import { afterAll, beforeEach } from "vitest";
import { loadProviders } from "../../../src/payments/providers.ts";
import { parseSettings } from "../../../src/runtime/config/settings.ts";
import { mockServers } from "./index.ts";

const publicUrl = "https://shop.example.com";
const newId = () => randomBytes(16).toString("hex").slice(1).toUpperCase();

/** An adapter and its mock server, with no engine. It lasts for the file that starts it. */
export async function startAdapterRig(name) {
  const mockServer = await mockServers[name]();
  beforeEach(() => {
    mockServer.recover();
    mockServer.advance({ seconds: -mockServer.aheadSeconds() });
  });
  afterAll(() => mockServer.stop());

  const checkout = {
    description: "Two tickets",
    notifyUrl: `${publicUrl}/v1/hooks/${name}`,
    installationId: "an-installation",
    returnUrl: `${publicUrl}/orders/A1?from=pay&step=2`,
    shopperIp: "203.0.113.7",
    openId: "oUpF8uMuAJO_M2pxb1Q9zNjWeS6o",
  };

  /** The type of each call that asked for its turn. None has to wait. */
  const turns = [];
  const pace = async ({ type }) => void turns.push(type);

  async function load(changes = {}, now = Date.now) {
    const settings = parseSettings({ ...mockServer.settings, publicUrl, ...changes });
    return (await loadProviders(settings, now, () => pace))[0];
  }
  const provider = await load();

  const aPayment = (fields) => ({
    id: newId(),
    orderNo: "A1",
    method: provider.methods[0],
    amount: 1999,
    currency: provider.currencies?.[0] ?? "USD",
    createdAt: Date.now(),
    expiresAt: Date.now() + 120_000,
    capture: null,
    ...fields,
  });

  async function started(fields, checkoutChanges) {
    const payment = aPayment(fields);
    return { ...payment, ...(await provider.start(payment, { ...checkout, ...checkoutChanges })) };
  }

  return {
    mockServer,
    provider,
    checkout,
    turns,
    load,
    aPayment,
    started,
    async opened(fields, checkoutChanges) {
      const payment = await started(fields, checkoutChanges);
      await mockServer.open(payment);
      return payment;
    },
    async paid(fields, how) {
      const payment = await started(fields);
      await mockServer.pay(payment, how);
      return { ...payment, capture: (await provider.query(payment)).capture };
    },
    aRefund: ({ currency }, amount = 500) => ({ number: newId(), amount, currency }),
    read: ({ headers, body }, reader = provider) =>
      reader.readNotification(headers, Buffer.from(body)),
  };
}
