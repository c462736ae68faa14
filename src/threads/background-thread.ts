// Runs audits, deliveries and the operators' long requests, with the CPU that the sale leaves.
import { getPriority, setPriority } from "node:os";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { connect } from "../runtime/threads.ts";
import { type BackgroundNode, type MainOffers, startBackgroundNode } from "./background-node.ts";
import type { Stoppable } from "./thread.ts";

// Elsewhere a priority belongs to the whole process.
if (process.platform === "linux") setPriority(Math.min(getPriority() + 10, 19));

const offers: BackgroundNode & Stoppable = {
  listen: async () => (await starting).listen(),
  stop: async () => (await starting).stop(),
  exit: () => process.exit(),
};
const starting = startBackgroundNode(
  workerData,
  connect<MainOffers>(parentPort as MessagePort, offers),
);
