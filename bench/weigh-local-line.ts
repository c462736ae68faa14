// Prints the bytes that each person takes in the in-process line. Needs --expose-gc.
import { LocalWaitingRoomStore } from "../src/access/fairness/memory/local-waiting-room-store.ts";
import { weighLine } from "./weigh-line.ts";

const bytes = await weighLine(new LocalWaitingRoomStore(), async () => {
  (globalThis.gc as NodeJS.GCFunction)();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
});
process.stdout.write(`${bytes}`);
