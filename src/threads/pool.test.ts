import { afterEach, expect, test, vi } from "vitest";
import { ThreadPool } from "./pool.ts";

afterEach(() => vi.useRealTimers());

/** A pool of two. Each thread's port is its number in the order of starting. */
function aPool() {
  vi.useFakeTimers();
  const threads = [];
  function start(die) {
    const port = threads.length;
    const thread = {
      die,
      isWorking: false,
      isStopped: false,
      calls: { port: async () => port, isWorking: async () => thread.isWorking },
      async stop() {
        thread.isStopped = true;
      },
    };
    threads.push(thread);
    return thread;
  }
  return { pool: new ThreadPool([start, start]), threads };
}

const sixMinutes = () => vi.advanceTimersByTimeAsync(360_000);

test("a second thread starts only while the first is busy, and a third request shares one", async () => {
  const { pool, threads } = aPool();
  const alone = pool.lend();
  await alone.port;
  alone.end();

  const loans = [pool.lend(), pool.lend(), pool.lend()];

  expect(await Promise.all(loans.map(({ port }) => port))).toEqual([0, 1, 0]);
  await sixMinutes();
  expect(threads.map(({ isStopped }) => isStopped)).toEqual([false, false]);
});

test("an idle thread ends, but not while it works for a client that has left", async () => {
  const { pool, threads } = aPool();
  const loan = pool.lend();
  await loan.port;
  threads[0].isWorking = true;
  loan.end();

  await sixMinutes();
  expect(threads[0].isStopped).toBe(false);
  threads[0].isWorking = false;
  await sixMinutes();

  expect(threads[0].isStopped).toBe(true);
  expect(await pool.lend().port).toBe(1);
});

test("pinned requests share a thread although another is free", async () => {
  const { pool } = aPool();

  const loans = [pool.lend(true), pool.lend(true), pool.lend()];

  expect(await Promise.all(loans.map(({ port }) => port))).toEqual([0, 0, 1]);
});

test("a thread that has died is replaced for the next request", async () => {
  const { pool, threads } = aPool();
  const loan = pool.lend();
  await loan.port;
  threads[0].die();
  loan.end();

  expect(await pool.lend().port).toBe(1);
});

test("a request that comes as the pool stops starts no thread", async () => {
  const { pool, threads } = aPool();

  const refused = expect(pool.lend().port).rejects.toMatchObject({ refusal: { code: "busy" } });
  await pool.stop();

  await refused;
  expect(threads).toEqual([]);
});
