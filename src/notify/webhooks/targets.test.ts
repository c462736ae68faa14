import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { Targets } from "./targets.ts";

test("a receiver that never answers is cut off after 15 seconds", async () => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => {
    vi.useRealTimers();
    server.close().closeAllConnections();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  const posting = new Targets(["127.0.0.1"]).post(url, {}, "{}");
  const [, response] = await once(server, "request");
  const cut = once(response, "close");

  vi.advanceTimersByTime(15_000);

  await expect(posting).rejects.toThrow("No answer in 15 seconds.");
  await cut;
});
