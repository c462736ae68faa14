// Decides and commits every command of the node, so that the main thread does only HTTP.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { serveWriter } from "../engine/writer/remote-writer.ts";
import { kinds } from "../kinds/index.ts";
import { createLog } from "../runtime/log.ts";
import { connect } from "../runtime/threads.ts";
import { chooseDialect } from "../store/dialects/choose-dialect.ts";
import { Store } from "../store/store.ts";
import { openWriter } from "./open-writer.ts";
import type { WriterData } from "./plan.ts";
import type { Stoppable } from "./thread.ts";

const { settings, shares, port, newPorts }: WriterData = workerData;
const store = new Store(chooseDialect(settings), shares);
const context = { store, kinds, settings, log: createLog(settings.logLevel), newPorts };
serveWriter(port, (listener) => openWriter(context, listener));

const offers: Stoppable = { stop: () => store.close(), exit: () => process.exit() };
connect(parentPort as MessagePort, offers);
