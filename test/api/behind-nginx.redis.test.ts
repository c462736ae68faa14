import { randomUUID } from "node:crypto";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { pino } from "pino";
import { Agent, request } from "undici";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createApp } from "../../src/http/create-app.ts";
import { beatEveryMs } from "../../src/http/live/live-server.ts";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { itemsBodyLimit } from "../../src/schemas/campaign.ts";
import { maxFileBytes } from "../../src/sheets/sheet.ts";
import { maxPictureBytes } from "../../src/store/pictures.ts";
import { secrets, tokenFor, verdict } from "../support/api.ts";
import { nginxExample, startNginx } from "../support/nginx.ts";
import { behindProxy } from "../support/operators.ts";
import { pictureFiles } from "../support/pictures.ts";
import { tryToConnect } from "../support/sockets.ts";
import { startStack } from "../support/stack.ts";

const stack = await startStack(behindProxy);
afterAll(stack.stop);
const { api } = stack;
const nginx = await startNginx(stack.nodes);
afterAll(nginx.stop);

/** Someone who comes through nginx, over TLS, from a loopback address of their own. */
function visitorFrom(localAddress, { url, ca } = nginx) {
  const dispatcher = new Agent({ localAddress, connections: 1, connect: { ca } });
  onTestFinished(() => dispatcher.destroy());

  async function send(method, path, { token, body, headers } = {}) {
    const authorization = token && `Bearer ${token}`;
    const options = { method, dispatcher, body, headers: { authorization, ...headers } };
    const answer = await request(url + path, options);
    const text = await answer.body.text();
    const isJson = /json/.test(answer.headers["content-type"]);
    return {
      status: answer.statusCode,
      headers: answer.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  async function order(id, userId, more = {}) {
    const headers = { "idempotency-key": randomUUID(), ...more };
    const body = JSON.stringify({ lines: [{ item: "a", quantity: 1 }] });
    for (;;) {
      const options = { token: tokenFor(userId), headers, body };
      const answer = await send("POST", `/v1/campaigns/${id}/orders`, options);
      if (answer.status !== 202) return answer;
    }
  }
  return { send, order };
}

/** The requests for a path, as the nodes in this process receive them. */
function requestsFor(path) {
  const received = [];
  const keep = ({ request: { url, headers, socket } }) =>
    url === path && received.push({ headers, socket, port: socket.localPort });
  subscribe("http.server.request.start", keep);
  onTestFinished(() => unsubscribe("http.server.request.start", keep));
  return received;
}

test("an order is placed over TLS, and a live socket hears that it was paid", async () => {
  const id = await api.sale();
  const live = await tryToConnect(nginx, { ca: nginx.ca });
  await live.want([id], tokenFor("ann"));

  const { status, body } = await visitorFrom("127.0.0.2").order(id, "ann");

  expect(status).toBe(201);
  await api.confirm(body);
  await expect
    .poll(() => live.heard("order"))
    .toMatchObject([{ no: body.no, status: "confirmed" }]);
});

test("plain HTTP is sent to HTTPS", async () => {
  const { statusCode, headers, body } = await request(`${nginx.plainUrl}/console?a=b`);
  await body.dump();

  expect([statusCode, headers.location]).toEqual([308, "https://shop.example.com/console?a=b"]);
});

test("the nodes see each visitor's own address, whatever the visitor claims", async () => {
  const block = { subject: "address", values: ["127.0.0.3"], reason: "A test" };
  expect((await api.admin("POST", "/blocks", block)).status).toBe(201);
  await Promise.all(stack.nodes.map(({ fairness }) => fairness.blocklist.refresh()));
  const id = await api.sale();
  const claiming = (address) => ({ "x-forwarded-for": address });

  const blocked = await visitorFrom("127.0.0.3").order(id, "eve", claiming("127.0.0.2"));
  const other = await visitorFrom("127.0.0.2").order(id, "ann", claiming("127.0.0.3"));

  expect([blocked, other].map(verdict)).toEqual(["403 blocked", "201"]);
});

test("a request's id is nginx's own, and is in its log without the query", async () => {
  const received = requestsFor("/v1/time?person=ann");
  const headers = { "x-request-id": "made-up", "x-forwarded-for": "192.0.2.1" };

  const answer = await visitorFrom("127.0.0.2").send("GET", "/v1/time?person=ann", { headers });

  const [{ headers: passed }] = received;
  expect(passed["x-forwarded-for"]).toBe("127.0.0.2");
  expect(passed["x-request-id"]).toMatch(/^[0-9a-f]{32}$/);
  expect(answer.headers["x-request-id"]).toBe(passed["x-request-id"]);
  await expect.poll(nginx.accessLog).toContain(`${passed["x-request-id"]} GET "/v1/time" 200`);
});

test("requests take turns between the nodes, on connections that stay open", async () => {
  const received = requestsFor("/healthz");
  const visitor = visitorFrom("127.0.0.2");

  for (let turn = 0; turn < 20; turn++) await visitor.send("GET", "/healthz");

  expect(received).toHaveLength(20);
  expect(new Set(received.map(({ port }) => port)).size).toBe(2);
  expect(new Set(received.map(({ socket }) => socket)).size).toBeLessThan(10);
});

test("the largest bodies that a node takes get through", async () => {
  const id = await api.draft();
  const { send } = visitorFrom("127.0.0.2");
  const post = (path, start, bytes, token = secrets.adminKey) =>
    send("POST", path, {
      token,
      body: Buffer.concat([Buffer.from(start), Buffer.alloc(bytes, " ")], bytes),
    });
  const items = JSON.stringify({ items: [{ key: "b", name: "B", price: 1, stock: 1 }] });
  const png = pictureFiles["image/png"];

  const answers = [
    await post(`/v1/admin/campaigns/${id}/items`, items, itemsBodyLimit),
    await post("/v1/admin/pictures", png, maxPictureBytes),
    // Only a node that has read the body can say that it is a picture, and no spreadsheet.
    await post(`/v1/admin/campaigns/${id}/import/items`, png, maxFileBytes),
    await post("/v1/orders/NONE/pictures", png, maxPictureBytes, tokenFor("ann")),
  ];

  expect(answers.map(verdict)).toEqual(["201", "201", "422 invalid_file", "404 not_found"]);
});

test("a node that has stopped is passed over", async () => {
  const stopped = await stack.startNode(behindProxy);
  const proxy = await startNginx([stopped, stack.nodes[0]]);
  onTestFinished(proxy.stop);
  await stopped.stop();
  const id = await api.sale();
  const visitor = visitorFrom("127.0.0.2", proxy);

  for (const person of ["ann", "bob", "cat"])
    expect(verdict(await visitor.order(id, person))).toBe("201");
});

test("nginx waits longer than a node does, and gives up an idle connection sooner", () => {
  const { requestTimeout, keepAliveTimeout } = createApp(pino({ enabled: false })).server;
  const milliseconds = (directive, text = nginxExample) =>
    Array.from(text.matchAll(new RegExp(`^ +${directive} (\\d+)s;`, "gm")), ([, s]) => s * 1000);
  const shortest = (directive) => milliseconds(directive).sort((a, b) => a - b)[0];

  for (const directive of ["client_header_timeout", "client_body_timeout", "proxy_send_timeout"])
    expect(shortest(directive), directive).toBeGreaterThan(requestTimeout);
  const readMs = shortest("proxy_read_timeout");
  expect(readMs).toBeGreaterThan(Math.max(requestTimeout, 2 * beatEveryMs));
  expect(() => parseSettings({ databaseTimeoutMs: `${readMs}` })).toThrow("DATABASE_TIMEOUT_MS");
  const [upstream] = /upstream rushgate \{[^}]*/.exec(nginxExample);
  expect(milliseconds("keepalive_timeout", upstream)[0]).toBeLessThan(keepAliveTimeout);
});
