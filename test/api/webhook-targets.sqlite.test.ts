import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { startProvider } from "../support/mock-servers.ts";
import { spawnNode } from "../support/processes.ts";
import { restart, siteForTest, stackForTest } from "../support/sites.ts";
import { startStack } from "../support/stack.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const [open, guarded] = [await startStack(allowLoopback), await startStack()];
const server = await startProvider();
afterAll(() => Promise.all([open.stop(), guarded.stop(), server.stop()]));

const { api } = open;
const aReceiver = () => addReceiver(api, {}, onTestFinished);
const urls = ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"].map((host) =>
  server.url.replace("127.0.0.1", host),
);

describe("a loopback target", () => {
  test.each(urls.map((url, index) => [index + 1, url]))(
    "is refused by default when it is saved, in spelling %i",
    async (_, url) => {
      const answer = await guarded.api.admin("POST", "/webhooks", { url });

      expect(answer.status).toBe(400);
      expect(JSON.stringify(answer.body)).toContain("RUSHGATE_WEBHOOK_ALLOW");
      expect(await guarded.api.all("/webhooks")).toEqual([]);
    },
  );

  test("that was saved while allowed is refused when sending, and in an edit", async () => {
    const stack = await stackForTest(allowLoopback);
    const paths = [];
    for (const url of urls) {
      paths.push(`/webhooks/${(await stack.api.admin("POST", "/webhooks", { url })).body.id}`);
    }
    async function outcomeOfTest(path) {
      await stack.api.admin("POST", `${path}/test`);
      const attempts = async () => (await stack.api.all(`${path}/deliveries`))[0].attempts;
      await expect.poll(attempts).not.toEqual([]);
      return (await attempts())[0].outcome;
    }
    expect(await Promise.all(paths.slice(0, 3).map(outcomeOfTest))).toEqual(
      Array(3).fill("HTTP 200"),
    );

    await restart(stack);

    for (const outcome of await Promise.all(paths.map(outcomeOfTest))) {
      expect(outcome).toContain("RUSHGATE_WEBHOOK_ALLOW");
    }
    expect(server.requests).toHaveLength(3);
    expect((await stack.api.admin("PATCH", paths[0], { url: urls[1] })).status).toBe(400);
    expect((await stack.api.admin("PATCH", paths[0], { disabled: true })).status).toBe(200);
  });
});

test.each([302, 307])("a %i is a failed attempt, and is not followed", async (status) => {
  const [receiver, elsewhere] = [await aReceiver(), await aReceiver()];
  receiver.reply = () => [status, {}, { location: elsewhere.url }];
  await receiver.sendTest();

  expect(await receiver.afterAttempts(1)).toMatchObject({
    status: "pending",
    attempts: [{ outcome: `HTTP ${status}` }],
  });
  expect(elsewhere.requests).toEqual([]);
});

test.each([
  ["hangs up", undefined],
  ["switches protocols", [101, {}, { connection: "upgrade", upgrade: "websocket" }]],
])("a receiver that %s is tried again, and its URL is not quoted", async (_, reply) => {
  const receiver = await aReceiver();
  receiver.reply = () => reply;
  await receiver.sendTest();

  const delivery = await receiver.afterAttempts(1);

  expect(delivery.status).toBe("pending");
  expect(JSON.stringify(delivery)).not.toContain("in-the-url");
});

test.each([
  ["no URL", { url: "events" }],
  ["another scheme", { url: server.url.replace("http", "ftp") }],
  ["a password", { url: server.url.replace("//", "//ann:hunter2@") }],
  ["an unknown type", { url: server.url, events: ["order.lost"] }],
  ["no types", { url: server.url, events: [] }],
  ["a secret of its own", { url: server.url, secret: "whsec_mine" }],
])("a webhook with %s is refused", async (_, body) => {
  expect((await api.admin("POST", "/webhooks", body)).status).toBe(400);
});

test("there can be twenty, and a removed one is gone", async () => {
  const { api } = await stackForTest(allowLoopback);

  const answers = await crowd(22, () => api.admin("POST", "/webhooks", { url: server.url }));

  expect(tally(answers)[201]).toBe(20);
  const [{ id }] = await api.all("/webhooks");
  await api.admin("DELETE", `/webhooks/${id}`);
  expect(verdict(await api.admin("POST", `/webhooks/${id}/test`))).toBe("404 not_found");
  expect(await api.all("/webhooks")).toHaveLength(19);
});

test("a secret is in no later answer, no log and no plain column", async () => {
  const site = await siteForTest();
  const node = await spawnNode({ ...site.given, ...allowLoopback });
  const api = new Api(node.url);
  const receiver = await addReceiver(api);
  onTestFinished(receiver.stop);
  receiver.reply = () => [500];
  const { secret } = (await api.admin("POST", `${receiver.path}/rotate`)).body;
  const answers = [await receiver.sendTest(), await receiver.afterAttempts(1)];
  answers.push(await api.admin("PATCH", receiver.path, { description: "Stock" }));
  answers.push(await api.all("/webhooks"), receiver.requests);
  const logs = [await api.all("/log"), node.output];
  const tables = await site.sql("select name from sqlite_schema where type = 'table'");
  const rows = await Promise.all(tables.map(({ name }) => site.sql(`select * from ${name}`)));
  answers.push(await api.admin("DELETE", receiver.path));

  for (const each of [receiver.secret, secret]) {
    expect(each).toMatch(/^whsec_[\w+/]{43}=$/);
    expect(JSON.stringify([answers, logs, rows])).not.toContain(each.slice(6, -1));
  }
  expect(JSON.stringify(logs)).not.toContain("in-the-url");
});
