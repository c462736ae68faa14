import type { MessagePort } from "node:worker_threads";
import { connect } from "../../runtime/threads.ts";
import type { WriterListener } from "../batch.ts";
import type { Writer } from "./writer.ts";

/** The writer at the other end of a port. It never waits for this thread, so the answers do. */
export function remoteWriter(port: MessagePort, listener: WriterListener): Writer {
  /** For each campaign, the listener's work on its commits so far. */
  const telling = new Map<string, Promise<void>>();
  const own: WriterListener = {
    committed(summary): void {
      const { campaignId } = summary.update;
      const told = Promise.all([telling.get(campaignId), listener.committed(summary)]).then(() => {
        if (telling.get(campaignId) === told) telling.delete(campaignId);
      });
      telling.set(campaignId, told);
    },
    measured: (measure) => listener.measured(measure),
  };
  const writer = connect<Writer>(port, own, ["giveUp"]);
  return {
    async decide(group) {
      const outcomes = await writer.decide(group);
      await telling.get(group.campaignId);
      // The call's record lingers in an old map table, and would keep them all until a full collection.
      return outcomes.splice(0);
    },
    warm: writer.warm,
    drain: writer.drain,
    giveUp: writer.giveUp,
  };
}

/** The other end of `remoteWriter`. */
export function serveWriter(
  port: MessagePort,
  create: (listener: WriterListener) => Writer,
): Writer {
  const writer = create({
    committed: (summary) => void listener.committed(summary),
    measured: (measure) => void listener.measured(measure),
  });
  const listener = connect<WriterListener>(port, writer, ["committed", "measured"]);
  return writer;
}
