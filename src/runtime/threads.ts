import { getPriority, setPriority } from "node:os";
import type { MessagePort, Worker } from "node:worker_threads";
import { createBirpc } from "birpc";

/** The functions that the other end of a port offers. */
export type Remote<Functions> = {
  readonly [Name in keyof Functions]: Functions[Name] extends (
    ...input: infer Input
  ) => infer Output
    ? (...input: Input) => Promise<Awaited<Output>>
    : never;
};

interface Closable {
  /** Fails the calls that wait, and all later ones. */
  $close(error: Error): void;
}

/** Offers `own` to the other end of the port. Calls to those named in `oneWay` get no reply. */
export function connect<Theirs extends object>(
  port: MessagePort | Worker,
  own: object,
  oneWay: (keyof Theirs)[] = [],
): Remote<Theirs> & Closable {
  return createBirpc<Theirs, object>(own, {
    post: (message) => port.postMessage(message),
    on: (listener) => port.on("message", listener),
    eventNames: oneWay,
    bind: "functions",
    // A thread answers every call, and its death ends the node or closes its calls.
    timeout: -1,
  }) as Remote<Theirs> & Closable;
}

/** A steady clock that all threads of the process share. */
export function uptimeMs(): number {
  return process.uptime() * 1000;
}

/** Leaves the calling thread the CPU that the others do not want. */
export function lowerPriority(steps: number): void {
  // Elsewhere a priority belongs to the whole process.
  if (process.platform === "linux") setPriority(Math.min(getPriority(process.pid) + steps, 19));
}
