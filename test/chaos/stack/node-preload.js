// Loaded into each node before the product, to set its clock wrong and to read its memory.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const trueNow = Date.now;
let skewMs = 0;

Date.now = () => trueNow() + skewMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, input, newTarget) =>
    Reflect.construct(target, input.length > 0 ? input : [Date.now()], newTarget),
});

const answers = {
  skewClock(ms) {
    skewMs = ms;
    return Date.parse(new Date().toISOString());
  },
  measureMemory() {
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")();
    return process.memoryUsage();
  },
};

process.on("message", ([question, input]) => process.send(answers[question](input)));
process.on("disconnect", () => process.exit(1));
// The channel must not keep a drained node alive.
process.channel.unref();
