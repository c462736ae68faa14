import { once } from "node:events";
import { json } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";

/** Resolves with status 101 and an open socket, or with the HTTP answer that refused it. */
export function tryToConnect({ url }, { path = "/v1/live", ...options } = {}) {
  const socket = new WebSocket(url.replace("http", "ws") + path, options);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on("message", (data) => messages.push(JSON.parse(data)));
  const live = {
    status: 101,
    socket,
    closed: new Promise((resolve) => socket.on("close", resolve)),
    heard: (type) => messages.filter((message) => message.type === type),
    /** Resolves once the server has read all that was sent, and its replies have been heard. */
    async flush() {
      socket.ping();
      await once(socket, "pong");
    },
    async want(campaignIds, token) {
      socket.send(JSON.stringify({ campaignIds, token }));
      await live.flush();
    },
  };
  return new Promise((resolve, reject) => {
    socket.on("open", () => resolve(live)).on("error", reject);
    socket.on("unexpected-response", async (_, response) =>
      resolve({
        status: response.statusCode,
        headers: response.headers,
        body: await json(response),
      }),
    );
  });
}

/** An open socket that has been given the present state of its campaigns. */
export async function watchLive(node, campaignIds = [], token = undefined) {
  const live = await tryToConnect(node);
  await live.want(campaignIds, token);
  await expect.poll(() => live.heard("campaign")).toHaveLength(campaignIds.length);
  return live;
}
