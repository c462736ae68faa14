import { createHmac } from "node:crypto";
import { Compile } from "typebox/compile";
import { expect } from "vitest";
import { startProvider } from "./mock-servers.ts";
import { readReference } from "./reference.ts";

export const allowLoopback = { webhookAllow: "127.0.0.1" };

/** Checks a request as the Standard Webhooks specification says, with none of the product's code. */
export function isSignedWith(secret, { headers, body }) {
  const key = Buffer.from(secret.replace(/^whsec_/, ""), "base64");
  const signed = `${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`;
  const signature = `v1,${createHmac("sha256", key).update(signed).digest("base64")}`;
  const isRecent = Math.abs(Date.now() / 1000 - headers["webhook-timestamp"]) < 300;
  return isRecent && headers["webhook-signature"].split(" ").includes(signature);
}

let documented = null;

/** Gives a function that reads a delivery's event, and fails unless the OpenAPI document describes all of it. */
async function eventReader(api) {
  documented ??= JSON.parse(JSON.stringify((await readReference(api)).webhooks), (_key, value) =>
    value?.properties ? { additionalProperties: false, ...value } : value,
  );
  return ({ headers, body }) => {
    const event = JSON.parse(body);
    expect(Object.keys(documented)).toContain(event.type);
    const { post } = documented[event.type];
    post.validator ??= Compile(post.requestBody.content["application/json"].schema);
    if (!post.validator.Check(event)) expect(post.validator.Errors(event), body).toEqual([]);
    for (const { name } of post.parameters) expect(headers).toHaveProperty(name);
    return event;
  };
}

/** A loopback server that is added as a webhook. Pass `onTestFinished` to have it removed again. */
export async function addReceiver(api, terms = {}, whenDone = () => {}) {
  const readEvent = await eventReader(api);
  const receiver = await startProvider();
  const url = `${receiver.url}/events?key=in-the-url`;
  const { status, body } = await api.admin("POST", "/webhooks", { url, ...terms });
  expect(status, JSON.stringify(body)).toBe(201);
  const path = `/webhooks/${body.id}`;
  whenDone(async () => {
    await api.admin("DELETE", path);
    receiver.stop();
  });
  const events = () => receiver.requests.map(readEvent);
  const log = () => api.all(`${path}/deliveries`);
  return Object.assign(receiver, {
    id: body.id,
    secret: body.secret,
    path,
    events,
    log,
    types: () =>
      events()
        .map(({ type }) => type)
        .sort(),
    ids: () => receiver.requests.map(({ headers }) => headers["webhook-id"]),
    sendTest: async () => (await api.admin("POST", `${path}/test`)).body,

    /** Waits until the newest delivery's log has that many attempts, and gives the delivery. */
    async afterAttempts(count) {
      await expect.poll(async () => (await log())[0]?.attempts.length).toBe(count);
      return (await log())[0];
    },

    /** Waits until all that has been queued is delivered. */
    async drained() {
      await expect
        .poll(async () => (await log()).filter(({ status }) => status !== "done"))
        .toEqual([]);
      receiver.requests.forEach(readEvent);
    },
  });
}
