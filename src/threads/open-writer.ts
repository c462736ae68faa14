import type { MessagePort } from "node:worker_threads";
import type { Logger } from "pino";
import type { WriterListener } from "../engine/batch.ts";
import { createWriter, type Writer } from "../engine/writer/writer.ts";
import { changeSubscriber } from "../notify/broadcasts/start.ts";
import { noticeSubscriber } from "../notify/messages/queue-notices.ts";
import { webhookSubscriber } from "../notify/webhooks/events.ts";
import type { Kind } from "../ops/whole-kind.ts";
import type { Settings } from "../runtime/config/settings.ts";
import { throttledLogger } from "../runtime/log.ts";
import { connect } from "../runtime/threads.ts";
import { orderRenderer } from "../schemas/render-order.ts";
import type { KindStore } from "../store/kind-table.ts";

interface Context extends KindStore<Kind> {
  readonly settings: Settings;
  readonly log: Logger;
  readonly newPorts?: MessagePort | undefined;
}

/** The node's writer, on the calling thread. It also takes the other threads' commands. */
export function openWriter(context: Context, listener: WriterListener): Writer {
  const { store, kinds, settings, log, newPorts } = context;
  const subscribers = [
    webhookSubscriber(kinds),
    noticeSubscriber(settings, kinds),
    changeSubscriber(kinds),
  ];
  const writer = createWriter({
    store,
    kinds,
    subscribers,
    listener,
    renderOrder: orderRenderer(kinds),
    log: throttledLogger(log),
  });
  newPorts?.on("message", (port: MessagePort) => connect(port, writer));
  return writer;
}
