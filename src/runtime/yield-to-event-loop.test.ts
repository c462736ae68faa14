import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { yieldToEventLoop } from "./yield-to-event-loop.ts";

test("connections that wait are not let in one to each step of long work", async () => {
  const server = createServer((socket) => {
    accepted += 1;
    socket.destroy();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  let [accepted, steps] = [0, 0];
  const clients = Array.from({ length: 100 }, () => connect(server.address().port, "127.0.0.1"));
  onTestFinished(() => {
    for (const client of clients) client.destroy();
    server.close();
  });

  for (; accepted < clients.length; steps++) await yieldToEventLoop();

  expect(steps).toBeLessThan(clients.length / 2);
});
