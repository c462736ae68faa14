import type { Result, RushgateClient } from "rushgate/client";
import { storage } from "../platform/storage.ts";

const optOutKey = "rushgate:no-wechat";

/** Off after signing out, or in another way: nobody should turn into their WeChat self unasked. */
export function allowSilentWechat(isAllowed: boolean): void {
  if (isAllowed) storage.removeItem(optOutKey);
  else storage.setItem(optOutKey, "yes");
}

export async function redeemWechatLogin(
  client: RushgateClient,
): Promise<Result<{ token: string }>> {
  const code = await new Promise<string | null>((resolve) =>
    uni.login({
      provider: "weixin",
      success: ({ code }) => resolve(code),
      fail: () => resolve(null),
    }),
  );
  return code === null
    ? { ok: false, problem: { code: "unreachable", status: 0, detail: "WeChat gave no code." } }
    : client.post("/v1/sign-in/wechat-mini", { body: { code } });
}

export async function renewWechatToken(client: RushgateClient): Promise<string | null> {
  if (storage.getItem(optOutKey)) return null;
  const shop = await client.get("/v1/shop");
  if (!shop.ok || !shop.data.signIn.wechatMini) return null;
  const result = await redeemWechatLogin(client);
  return result.ok ? result.data.token : null;
}
