// Loaded into a node before the product. SIGUSR2 ends the writer's thread.
import { BroadcastChannel, isMainThread, workerData } from "node:worker_threads";

const channel = new BroadcastChannel("end the writer");
if (isMainThread) process.on("SIGUSR2", () => channel.postMessage(null));
else if (workerData.port) channel.onmessage = () => process.exit();
channel.unref();
