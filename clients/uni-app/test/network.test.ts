import { expect, test, vi } from "vitest";
import { RushgateClient } from "../../../src/client/index.ts";
import { startOn } from "./fake-uni.ts";

async function clientOver(request) {
  const uni = startOn("mp-weixin", { request: vi.fn(request) });
  const { uniTransport: transport, timeoutsMs } = await import("../src/platform/transport.ts");
  const options = { transport, timeoutMs: timeoutsMs["mp-weixin"], token: "t", retries: 0 };
  return [new RushgateClient({ baseUrl: "https://shop.test", ...options }), uni];
}

test("a picture goes as its bytes, within the minute that WeChat allows a request", async () => {
  const [client, uni] = await clientOver(({ success }) =>
    success({ statusCode: 201, header: {}, data: '{"id":"p"}' }),
  );
  const bytes = new ArrayBuffer(3);

  expect(await client.uploadWorkPicture("7", bytes)).toEqual({ ok: true, data: { id: "p" } });
  const [sent] = uni.request.mock.lastCall;
  expect(sent.data).toBe(bytes);
  expect(sent.dataType).not.toBe("json");
  expect(sent.header).toMatchObject({ authorization: "Bearer t" });
  expect(sent.timeout).toBeLessThanOrEqual(60_000);
});

test("a refusal keeps its code and its wait, and a failure is unreachable", async () => {
  const data = JSON.stringify({ code: "rate_limited", status: 429, detail: "" });
  const [refused] = await clientOver(({ success }) =>
    success({ statusCode: 429, header: { "Retry-After": "30" }, data }),
  );
  expect((await refused.get("/v1/me")).problem).toMatchObject({
    code: "rate_limited",
    retryAfterMs: 30_000,
  });

  const [cut] = await clientOver(({ fail }) => fail({ errMsg: "request:fail timeout" }));
  expect((await cut.get("/v1/me")).problem).toMatchObject({
    code: "unreachable",
    detail: expect.stringContaining("timeout"),
  });
});

async function aSocket(onConnect = () => {}) {
  const fire = {};
  const task = { send: vi.fn(), close: vi.fn() };
  for (const name of ["Open", "Message", "Close", "Error"])
    task[`on${name}`] = (listener) => Object.assign(fire, { [name]: listener });
  const connectSocket = (options) => {
    onConnect(options);
    return task;
  };
  startOn("mp-weixin", { connectSocket });
  const { openUniSocket } = await import("../src/platform/socket.ts");
  const events = { onOpen: vi.fn(), onMessage: vi.fn(), onClose: vi.fn() };
  return { socket: openUniSocket("wss://shop.test/v1/live", events), task, fire, events };
}

test("a socket carries text both ways, and an error counts as a close", async () => {
  const { socket, task, fire, events } = await aSocket();
  fire.Open();
  socket.send("out");
  fire.Message({ data: "in" });
  fire.Error({});

  expect(events.onOpen).toHaveBeenCalledOnce();
  expect(task.send.mock.lastCall[0].data).toBe("out");
  expect(events.onMessage).toHaveBeenCalledWith("in");
  expect(events.onClose).toHaveBeenCalledOnce();
});

test("a socket refused at once is reported only after it was returned", async () => {
  const { events } = await aSocket(({ fail }) => fail({ errMsg: "url not in domain list" }));
  expect(events.onClose).not.toHaveBeenCalled();
  await expect.poll(() => events.onClose).toHaveBeenCalledOnce();
});

test("a socket that opens after it was closed is closed again", async () => {
  const { socket, task, fire, events } = await aSocket();
  socket.close();
  fire.Open();

  expect(task.close).toHaveBeenCalledTimes(2);
  expect(events.onOpen).not.toHaveBeenCalled();
});
