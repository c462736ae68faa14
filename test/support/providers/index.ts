// Loopback servers in the place of the payment providers. They share no code with the product or
// the makers' SDKs. mock-server.ts describes what a test can do with any of them.
import { startAlipay } from "./alipay.ts";
import { startStripe } from "./stripe.ts";
import { startWechatPay } from "./wechat.ts";

export { startAlipay, startStripe, startWechatPay };

export const mockServers = { stripe: startStripe, alipay: startAlipay, wechat: startWechatPay };
