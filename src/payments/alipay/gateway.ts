import type { KeyObject } from "node:crypto";
import { Socket } from "node:net";
import type { AlipaySdk } from "alipay-sdk";
import type { Instant } from "../../core/campaign.ts";
import { beijingTime } from "../beijing-time.ts";
import { type Checkout, ProviderError, providerTimeoutMs, UnverifiedAnswer } from "../provider.ts";

// The SDK's HTTP library patches every socket, so that ending two with one error throws. That is undone.
const { destroy } = Socket.prototype;
const sdk = await import("alipay-sdk");
Socket.prototype.destroy = destroy;

export interface AlipayAccount {
  readonly appId: string;
  readonly sellerId: string;
  readonly privateKey: KeyObject;
  readonly publicKey: KeyObject;
  readonly url: string;
  readonly callsPerSecond: number;
}

export type Fields = Readonly<Record<string, string | undefined>>;

export const successCode = "10000";

export function alipayTime(instant: Instant): string {
  return beijingTime(instant).replace("T", " ");
}

/** Only codes are passed on, because Alipay's message can quote the request. */
export function describe({ code, sub_code }: Fields): string {
  return `Alipay answered ${sub_code ?? code}`;
}

/**
 * Signs what goes to Alipay and verifies what comes from it. This is the older of its two
 * protocols: in the newer, the SDK verifies no refusal, and some refusals here release stock.
 */
export class Gateway {
  readonly #sdk: AlipaySdk;

  constructor({ appId, privateKey, publicKey, url }: AlipayAccount) {
    // The SDK mangles a key that ends in a line break.
    this.#sdk = new sdk.AlipaySdk({
      appId,
      keyType: "PKCS8",
      privateKey: `${privateKey.export({ format: "pem", type: "pkcs8" })}`.trim(),
      alipayPublicKey: `${publicKey.export({ format: "pem", type: "spki" })}`.trim(),
      gateway: url,
      timeout: providerTimeoutMs,
      camelcase: false,
    });
  }

  link(method: string, bizContent: Fields, { notifyUrl, returnUrl }: Checkout): string {
    return this.#sdk.pageExecute(method, "GET", { ...stamped(bizContent), notifyUrl, returnUrl });
  }

  /** Gives the signed reply, which may be a refusal. */
  async call(method: string, bizContent: Fields): Promise<Fields> {
    const reply: Fields = await inTime(
      this.#sdk.exec(method, stamped(bizContent), { validateSign: true }),
    ).catch(fail);
    if (reply.out_trade_no && reply.out_trade_no !== bizContent.out_trade_no) {
      throw new ProviderError("Alipay answered about another payment");
    }
    return reply;
  }

  /** Skips the signature check. Use the reply only to explain a fault, never to decide anything. */
  callUnverified(method: string, bizContent: Fields): Promise<Fields> {
    return inTime(this.#sdk.exec(method, stamped(bizContent))).catch(fail);
  }

  /** The fields of a notification, if Alipay signed them. */
  verified(body: Buffer): Fields | undefined {
    const fields = Object.fromEntries(new URLSearchParams(body.toString()));
    // The SDK would let the sender choose SHA-1.
    return fields.sign_type === "RSA2" && this.#sdk.checkNotifySignV2(fields) ? fields : undefined;
  }
}

/** The SDK's timeout starts anew for the headers and for each part of the body. */
function inTime<Reply>(reply: Promise<Reply>): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("Timed out")), providerTimeoutMs);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The SDK's own timestamp is in this machine's zone. */
function stamped(bizContent: Fields): { bizContent: Fields; timestamp: string } {
  return { bizContent, timestamp: alipayTime(Date.now()) };
}

function fail({ code, responseDataRaw: body }: { code?: string; responseDataRaw?: string }): never {
  // A wrong APPID is refused without a signature, on which the SDK trips and loses the answer.
  if (code === "ERR_INVALID_ARG_TYPE") {
    throw new UnverifiedAnswer("Alipay's answer was not signed. Check the APPID");
  }
  if (body === undefined) throw new ProviderError("Alipay could not be reached in time");
  const subCode = /"sub_code":"([\w.-]{1,64})"/.exec(body)?.[1];
  const Fault = body.includes('"sign"') ? UnverifiedAnswer : ProviderError;
  throw new Fault(`Alipay's answer could not be verified${subCode ? `: ${subCode}` : ""}`);
}
