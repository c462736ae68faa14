import cluster from "node:cluster";
import { type BirpcReturn, createBirpc } from "birpc";
import type { Settings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";
import { createLog, forwardLog } from "../runtime/log.ts";
import { type ChildCalls, childVariable, type PrimaryCalls } from "../runtime/primary-link.ts";
import { limitLogFlush, stopOnSignal } from "./stop-on-signal.ts";

interface Child {
  readonly calls: BirpcReturn<ChildCalls, PrimaryCalls>;
  readonly started: Promise<void>;
  readonly ended: Promise<void>;
  stop(): void;
}

/** Runs the primary, which serves nothing itself. If one process fails, it drains the rest and throws. */
export async function serveProcesses({ processes, logLevel }: Settings): Promise<void> {
  if (cluster.isWorker) {
    throw new SetupError(
      "RUSHGATE_PROCESSES must be 1 under a process manager's cluster mode. Set the number there.",
    );
  }
  cluster.setupPrimary({ serialization: "advanced", stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const children: Child[] = [];
  const serving: Child[] = [];
  let isStopping = false;
  let failure: string | undefined;

  async function stop(): Promise<void> {
    isStopping = true;
    for (const child of children) child.stop();
    await Promise.all(children.map(({ ended }) => ended));
  }

  function fail(message: string): void {
    failure ??= message;
    if (!isStopping) void stop();
  }

  async function start(): Promise<void> {
    if (isStopping) return;
    const child = fork({
      failed: fail,
      readAllMetrics: () => Promise.all(serving.map(({ calls }) => calls.readMetrics())),
      exited(pid, code, signal) {
        // A process that is still starting has nothing to drain, and the signal simply ends it.
        const isClean = code === 0 || signal === "SIGTERM" || signal === "SIGINT";
        if (!isStopping || !isClean) {
          fail(`Process ${pid} ended with ${signal ?? `code ${code}`}, so all were stopped.`);
        }
      },
    });
    children.push(child);
    await Promise.race([child.started, child.ended]);
    serving.push(child);
  }

  stopOnSignal({ log: createLog(logLevel), stop });
  // The first starts alone, so that it migrates and generates the secrets for all.
  await start();
  await Promise.all(Array.from({ length: processes - 1 }, start));
  if (!isStopping) void children[0]?.calls.announce.asEvent();
  await Promise.all(children.map(({ ended }) => ended));
  if (failure === undefined) return;
  limitLogFlush();
  throw new SetupError(failure);
}

interface Handlers extends Omit<PrimaryCalls, "started"> {
  exited(pid: number | undefined, code: number | null, signal: string | null): void;
}

function fork({ exited, ...answers }: Handlers): Child {
  const worker = cluster.fork({ [childVariable]: "1" });
  const child = worker.process;
  worker.on("error", (error: NodeJS.ErrnoException) => {
    // Any other is a message to a process that has just ended, which is reported below.
    if (error.syscall?.startsWith("spawn"))
      answers.failed(`RUSHGATE_PROCESSES cannot be honoured: ${error.message}.`);
  });
  if (child.stdout) forwardLog(child.stdout);

  let markStarted = (): void => {};
  const started = new Promise<void>((resolve) => (markStarted = resolve));
  const calls = createBirpc<ChildCalls, PrimaryCalls>(
    { ...answers, started: markStarted },
    {
      post: (message) => worker.send(message, () => {}),
      on: (receive) => worker.on("message", receive),
    },
  );
  const ended = new Promise<void>((resolve) => {
    child.once("close", (code, signal) => {
      calls.$close();
      exited(child.pid, code, signal);
      resolve();
    });
  });
  return { calls, started, ended, stop: () => child.kill("SIGTERM") };
}
