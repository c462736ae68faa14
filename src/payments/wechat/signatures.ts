import { type KeyObject, randomBytes, sign, verify, type X509Certificate } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";

export interface WechatAccount {
  readonly appId: string;
  readonly merchantId: string;
  readonly merchantSerial: string;
  readonly merchantKey: KeyObject;
  readonly apiKey: string;
  /** Names `publicKey`, which is WeChat Pay's. */
  readonly keyId: string;
  readonly publicKey: KeyObject;
  /** WeChat Pay's other key, while it changes from one to the other. */
  readonly certificate: X509Certificate | undefined;
  readonly url: string;
  readonly callsPerSecond: number;
}

const maxSkewSeconds = 300;

export function authorization(
  { merchantId, merchantSerial, merchantKey }: WechatAccount,
  method: string,
  path: string,
  body: string,
): string {
  const [timestamp, nonce] = freshStamp();
  const signature = signLines(merchantKey, [method, path, timestamp, nonce, body]);
  return `WECHATPAY2-SHA256-RSA2048 mchid="${merchantId}",nonce_str="${nonce}",timestamp="${timestamp}",serial_no="${merchantSerial.toUpperCase()}",signature="${signature}"`;
}

/** What a page inside WeChat passes to `getBrandWCPayRequest`. */
export function jsapiParameters(
  { appId, merchantKey }: WechatAccount,
  prepayId: string,
): Record<string, string> {
  const [timeStamp, nonceStr] = freshStamp();
  const order = `prepay_id=${prepayId}`;
  const paySign = signLines(merchantKey, [appId, timeStamp, nonceStr, order]);
  return { appId, timeStamp, nonceStr, package: order, signType: "RSA", paySign };
}

/** The wrong signatures that WeChat Pay sends as a test (`WECHATPAY/SIGNTEST/…`) fail like any other. */
export function isSignedByWechat(
  account: WechatAccount,
  headers: IncomingHttpHeaders,
  body: Buffer,
): boolean {
  const header = (name: string): string => `${headers[`wechatpay-${name}`] ?? ""}`;
  const key = keyNamed(account, header("serial"));
  const isRecent = Math.abs(Date.now() / 1000 - Number(header("timestamp"))) < maxSkewSeconds;
  if (!key || !isRecent) return false;
  const head = Buffer.from(`${header("timestamp")}\n${header("nonce")}\n`);
  const text = Buffer.concat([head, body, Buffer.from("\n")]);
  return verify("sha256", text, key, Buffer.from(header("signature"), "base64"));
}

function keyNamed(account: WechatAccount, serial: string): KeyObject | undefined {
  const plain = (name: string): string => name.toUpperCase().replace(/^0+/, "");
  const { keyId, publicKey, certificate } = account;
  if (plain(serial) === plain(keyId)) return publicKey;
  return certificate && plain(serial) === plain(certificate.serialNumber)
    ? certificate.publicKey
    : undefined;
}

function freshStamp(): [seconds: string, nonce: string] {
  return [`${Math.floor(Date.now() / 1000)}`, randomBytes(16).toString("hex")];
}

function signLines(key: KeyObject, lines: string[]): string {
  return sign("sha256", Buffer.from(`${lines.join("\n")}\n`), key).toString("base64");
}
