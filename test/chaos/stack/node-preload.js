// Loaded into each node before the product, to set its clock wrong and to read its memory.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";

const trueNow = Date.now;
// The node's threads load this too, and share the one skew.
const skewMs = getEnvironmentData("skewMs") ?? new Float64Array(new SharedArrayBuffer(8));
setEnvironmentData("skewMs", skewMs);

Date.now = () => trueNow() + skewMs[0];
globalThis.Date = new Proxy(Date, {
  construct: (target, input, newTarget) =>
    Reflect.construct(target, input.length > 0 ? input : [Date.now()], newTarget),
});

const answers = {
  skewClock(ms) {
    skewMs[0] = ms;
    return Date.parse(new Date().toISOString());
  },
  measureMemory() {
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")();
    return process.memoryUsage();
  },
};

if (isMainThread) {
  process.on("message", ([question, input]) => process.send(answers[question](input)));
  process.on("disconnect", () => process.exit(1));
  // The channel must not keep a drained node alive.
  process.channel.unref();
}
