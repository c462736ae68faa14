// The flood has a process of its own, or it would delay the proxies before the database.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { tokenFor } from "../crowd/token.ts";
import { patienceMs } from "../waiting.ts";

/** Twice what two seconds' wait for an answer leaves open. It only guards this machine's sockets. */
const mostOpen = 9000;

process.on("disconnect", () => process.exit());
process.send("ready");
const [{ apis, jwtSecret, campaignId, body, prefix, least, most, perSecond }] = await once(
  process,
  "message",
);
let count = most;
process.once("message", () => {
  count = least;
});

const agent = new Agent({ keepAlive: true, maxFreeSockets: mostOpen });
const operations = [];
const open = new Set();

async function send(index) {
  const [userId, { name, port }] = [prefix + index, apis[index % apis.length]];
  const attempt = { node: name, status: 0 };
  const operation = {
    action: "order",
    campaignId,
    userId,
    keys: ["once"],
    tries: [attempt],
    sentAt: Date.now(),
  };
  operations.push(operation);
  const headers = {
    authorization: `Bearer ${tokenFor(jwtSecret, userId)}`,
    "content-type": "application/json",
    "idempotency-key": "once",
  };
  const url = `http://127.0.0.1:${port}/v1/campaigns/${campaignId}/orders`;
  const response = await new Promise((resolve, reject) => {
    const sending = request(url, { method: "POST", agent, headers, timeout: patienceMs }, resolve);
    sending
      .on("error", reject)
      .on("timeout", () => sending.destroy())
      .end(body);
  });
  const answer = await text(response);
  Object.assign(attempt, {
    status: response.statusCode,
    retryAfter: response.headers["retry-after"],
  });
  if (attempt.status === 201)
    Object.assign(operation, { answer: JSON.parse(answer), answeredAt: Date.now() });
}

const startedAt = Date.now();
while (operations.length < count) {
  const due = Math.min(count, ((Date.now() - startedAt) / 1000) * perSecond);
  while (operations.length < due && open.size < mostOpen) {
    // One that gets no answer keeps its status of 0.
    const sending = send(operations.length)
      .catch(() => {})
      .finally(() => open.delete(sending));
    open.add(sending);
  }
  await sleep(10);
}
const endedAt = Date.now();
await Promise.all(open);
process.send({ operations, startedAt, endedAt });
