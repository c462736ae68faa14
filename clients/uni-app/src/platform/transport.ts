import type { Transport } from "rushgate/client";
import type { Channel } from "./channel.ts";

/** For each attempt. The SDK gives a picture six times as long. */
export const timeoutsMs: Readonly<Record<Channel, number>> = {
  // The SDK's own default, which was chosen for browsers.
  h5: 10_000,
  // WeChat runs ten requests at once. A busy hall starts one a second, so on a stalled network
  // they must end sooner than that to leave a grab room. A picture stays under WeChat's 60 s.
  "mp-weixin": 8000,
  // A worker on the road has the weakest signal, and nothing here limits the requests.
  app: 15_000,
};

export const uniTransport: Transport = ({ url, method, headers, body, timeoutMs }) =>
  new Promise((resolve, reject) => {
    uni.request({
      url,
      method: method as UniApp.RequestOptions["method"],
      header: headers,
      data: body,
      timeout: timeoutMs,
      // Anything but "json" leaves the body as text, for the SDK to parse.
      dataType: "text",
      success: ({ statusCode, header, data }) =>
        resolve({ status: statusCode, headers: header ?? {}, body: String(data) }),
      fail: ({ errMsg }) => reject(new Error(errMsg)),
    });
  });
