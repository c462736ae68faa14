import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { StoreError } from "../store/store-error.ts";
import { createLog, throttledLogger } from "./log.ts";

test("a fault that repeats is written once in five seconds, with how often it was left out", () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const lines = [];
  const write = (line) => lines.push(JSON.parse(line));
  const log = throttledLogger(pino({ base: null, timestamp: false }, { write }));

  for (let count = 0; count < 1000; count++) log.warn({ count }, "full");
  log.error({}, "broken");
  clock.mockReturnValue(5000);
  log.warn({ count: 1000 }, "full");

  expect(lines).toEqual([
    { level: 40, count: 0, msg: "full" },
    { level: 50, msg: "broken" },
    { level: 40, count: 1000, skipped: 999, msg: "full" },
  ]);
});

test("what a library hangs on an error is left out", () => {
  const { err } = createLog("silent")[pino.symbols.serializersSym];
  const error = Object.assign(new Error("refused"), { command: { args: ["ann@example.com"] } });

  expect(err(error)).toEqual({ type: "Error", message: "refused", stack: error.stack });
});

test("so is the value that MySQL quotes in a message", () => {
  const cause = new Error("Duplicate entry 'sale-ann@example.com' for key 'orders_by_request'");

  expect(new StoreError("rejected", cause).message).toBe(
    "Duplicate entry for key 'orders_by_request'",
  );
});

/** Starts a process that logs 5 MB, and then says so on standard error. */
async function afterLoggingTo(stdout) {
  const script = `
    const { createLog } = await import(${JSON.stringify(new URL("./log.ts", import.meta.url))});
    const log = createLog("info");
    for (let count = 0; count < 5000; count++) log.info("x".repeat(1000));
    setTimeout(() => console.error("still running"), 200);`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", script];
  const child = spawn(process.execPath, args, { stdio: ["ignore", stdout, "pipe"] });
  onTestFinished(() => child.kill("SIGKILL"));
  const exited = once(child, "exit");
  return { said: `${(await once(child.stderr, "data"))[0]}`, exited };
}

test("a log that nobody reads stops nothing", async () => {
  expect((await afterLoggingTo("pipe")).said).toBe("still running\n");
});

test("nor does one that cannot be written", async () => {
  const readOnly = openSync(new URL(import.meta.url), "r");
  onTestFinished(() => closeSync(readOnly));

  const { said, exited } = await afterLoggingTo(readOnly);

  expect(said).toBe("still running\n");
  expect(await exited).toEqual([0, null]);
});
