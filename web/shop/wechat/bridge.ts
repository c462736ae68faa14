interface Bridge {
  invoke(name: string, parameters: object, done: (result: { err_msg?: string }) => void): void;
}

type CashierOutcome = "ok" | "cancelled" | "failed";

const longestWaitMs = 8000;

const findBridge = (): Bridge | undefined => (window as { WeixinJSBridge?: Bridge }).WeixinJSBridge;

/** WeChat puts its bridge into the page some time after the page starts. */
async function waitForBridge(): Promise<Bridge | undefined> {
  if (!findBridge()) {
    await new Promise((resolve) => {
      document.addEventListener("WeixinJSBridgeReady", resolve, { once: true });
      setTimeout(resolve, longestWaitMs);
    });
  }
  return findBridge();
}

/** Opens WeChat's own payment sheet. Even `ok` proves nothing until the server agrees. */
export async function openCashier(
  parameters: object,
  isStillWanted: () => boolean,
): Promise<CashierOutcome> {
  const bridge = await waitForBridge();
  if (!isStillWanted()) return "cancelled";
  if (!bridge) return "failed";
  const message = await new Promise<string>((resolve) =>
    bridge.invoke("getBrandWCPayRequest", parameters, ({ err_msg = "" }) => resolve(err_msg)),
  ).catch(() => "");
  if (message.endsWith(":ok")) return "ok";
  return message.endsWith(":cancel") ? "cancelled" : "failed";
}
