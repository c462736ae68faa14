import {
  KeysRefused,
  ProviderError,
  providerTimeoutMs,
  RateLimited,
  UnverifiedAnswer,
} from "../provider.ts";
import { authorization, isSignedByWechat, type WechatAccount } from "./signatures.ts";

/** `refusal` is WeChat Pay's code for why it did nothing. */
export type Reply<Content> =
  { readonly refusal: string } | { readonly refusal?: undefined; readonly content: Content };

/** Other errors are about our signature, our pace or WeChat Pay itself, and settle nothing. */
const refusalStatuses = [400, 403, 404];
const passingFaults = /SYSTEM_?ERROR|FREQUENCY|BANK_?ERROR|ORDER_NOT_READY|NEED_RETRY/;
const faultsByStatus: Record<number, typeof ProviderError> = { 401: KeysRefused, 429: RateLimited };

export function describe(code: string): string {
  return `WeChat Pay answered ${code}`;
}

export function contentOf<Content>(reply: Reply<Content>): Content {
  if (reply.refusal !== undefined) throw new ProviderError(describe(reply.refusal));
  return reply.content;
}

/** A POST if it has content, and otherwise a GET. */
export async function request<Content>(
  account: WechatAccount,
  path: string,
  content?: object,
): Promise<Reply<Content>> {
  const { response, body } = await exchange(account, path, content);
  const headers = Object.fromEntries(response.headers);
  // Errors may come unsigned, and WeChat Pay's own SDKs take them so. None says that money moved.
  const needsSignature = response.ok || "wechatpay-signature" in headers;
  if (needsSignature && !isSignedByWechat(account, headers, body)) {
    throw new UnverifiedAnswer(
      "WeChat Pay's answer could not be verified. Check its key and the clock",
    );
  }
  if (response.ok) return { content: JSON.parse(body.toString() || "{}") };
  // Only the code is passed on, because the rest can quote the request.
  const code = /"code"\s*:\s*"(\w{1,64})"/.exec(body.toString())?.[1];
  if (code && refusalStatuses.includes(response.status) && !passingFaults.test(code)) {
    return { refusal: code };
  }
  const Fault = faultsByStatus[response.status] ?? ProviderError;
  throw new Fault(describe(code ?? `${response.status}`));
}

async function exchange(
  account: WechatAccount,
  path: string,
  content: object | undefined,
): Promise<{ response: Response; body: Buffer }> {
  const [method, body] = content ? ["POST", JSON.stringify(content)] : ["GET", undefined];
  const headers = {
    accept: "application/json",
    // Left to itself, fetch sends `*`, which WeChat Pay can refuse with a 406.
    "accept-language": "zh-CN",
    authorization: authorization(account, method, path, body ?? ""),
    "content-type": "application/json",
    "user-agent": "Rushgate",
    // Asks for a reply signed with this key.
    "wechatpay-serial": account.keyId.toUpperCase(),
  };
  const signal = AbortSignal.timeout(providerTimeoutMs);
  try {
    const options = { method, headers, body, signal, redirect: "manual" } as const;
    const response = await fetch(account.url + path, options);
    return { response, body: Buffer.from(await response.arrayBuffer()) };
  } catch {
    const fault = signal.aborted ? "did not answer in time" : "could not be reached";
    throw new ProviderError(`WeChat Pay ${fault}`);
  }
}
