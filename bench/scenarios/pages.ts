import { type Call, get, send, withHeaders } from "../calls.ts";
import { warmAndMeasure } from "../measure.ts";
import type { Scenario } from "../turn.ts";

export function asBrowser(call: Call, accept = "*/*"): Call {
  return withHeaders(call, { accept, "accept-encoding": "gzip, deflate, br" });
}

/** A first visit to the sale's page: there is no ETag, so every answer has a body. */
export const readHtml: Scenario = (turn) => {
  const calls = [asBrowser(get(`/campaigns/${turn.saleId}`), "text/html")];
  return warmAndMeasure(turn, { calls, statuses: [200] });
};

/** The script that the shop's page loads. */
export const readAsset: Scenario = async (turn) => {
  const page = await (await send(turn, get("/"))).body.text();
  const call = asBrowser(get(/<script[^>]* src="([^"]+)"/.exec(page)?.[1] as string));
  const { byteLength } = await (await send(turn, call)).body.arrayBuffer();
  const figures = await warmAndMeasure(turn, { calls: [call], statuses: [200] });
  return { ...figures, more: { "Bytes in each answer": byteLength } };
};
