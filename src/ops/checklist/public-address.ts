import { once } from "node:events";
import { get as getHttp, type IncomingMessage } from "node:http";
import { get as getHttps } from "node:https";
import { randomSecret } from "../../runtime/secret-text.ts";
import { type AddressProof, proofPath } from "./address-proof.ts";
import { type CheckResult, type Finding, resultOf } from "./findings.ts";

const timeoutMs = 8000;
const maxBytes = 4096;

/** Asks the public address, and no other, to prove that it leads to this installation. */
export async function checkAddress(
  publicUrl: string | undefined,
  proof: AddressProof,
): Promise<CheckResult> {
  const fault = (finding: Finding, detail?: string): CheckResult =>
    resultOf("address", finding, ["publicUrl"], detail);
  if (publicUrl === undefined) return fault("unset");
  const nonce = randomSecret();
  const expected = proof(nonce);
  const url = new URL(`${publicUrl}${proofPath}?nonce=${nonce}`);
  const reply = await readStart(url);
  if ("fault" in reply) return fault("unreachable", reply.fault);
  const { status, body } = reply;
  if (status >= 300 && status < 400) return fault("redirected", `HTTP ${status}`);
  if (status >= 500) return fault("unreachable", `HTTP ${status}`);
  if (!body.includes(expected)) return fault("other_site", `HTTP ${status}`);
  return url.protocol === "https:"
    ? resultOf("address", "ok", [], url.origin)
    : fault("not_https", url.origin);
}

/** Whatever is at the address may be anybody's, so it is given little time and little memory. */
async function readStart(url: URL): Promise<{ status: number; body: string } | { fault: string }> {
  const signal = AbortSignal.timeout(timeoutMs);
  const get = url.protocol === "https:" ? getHttps : getHttp;
  const request = get(url, { signal, headers: { "user-agent": "Rushgate" } });
  // Once the answer has begun, a fault reaches us through its body.
  request.on("error", () => {});
  try {
    const [response] = (await once(request, "response")) as [IncomingMessage];
    let body = "";
    for await (const chunk of response.setEncoding("latin1")) {
      body += chunk;
      if (body.length > maxBytes) break;
    }
    return { status: response.statusCode ?? 0, body };
  } catch (error) {
    return { fault: signal.aborted ? "ETIMEDOUT" : ((error as { code?: string }).code ?? "EIO") };
  } finally {
    request.destroy();
  }
}
