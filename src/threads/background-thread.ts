// Runs audits, deliveries and the operators' long requests, with the CPU that the sale leaves.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { connect, lowerPriority } from "../runtime/threads.ts";
import { type BackgroundNode, type MainOffers, startBackgroundNode } from "./background-node.ts";
import type { Stoppable } from "./thread.ts";

lowerPriority();

const offers: BackgroundNode & Stoppable = {
  listen: async () => (await starting).listen(),
  stop: async () => (await starting).stop(),
  exit: () => process.exit(),
};
const starting = startBackgroundNode(
  workerData,
  connect<MainOffers>(parentPort as MessagePort, offers),
);
