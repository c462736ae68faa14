import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { variableOf } from "../../../src/runtime/config/settings.ts";
import { patienceMs, prove, until } from "../waiting.ts";

const preload = new URL("./node-preload.js", import.meta.url).href;
const children = new Set();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
});

/** `rushgate serve` in a process of its own, which can be killed and restarted. */
export class Node {
  settings = {};
  /** Unset while it is down. */
  port = undefined;
  hasDiedByItself = false;
  #isEnding = false;

  /** `log` is a list that all the nodes of a stack add their lines to. */
  constructor(name, role, { build, log }) {
    Object.assign(this, { name, role, build, log });
  }

  async start() {
    const given = Object.entries({ ...this.settings, role: this.role, port: "0" });
    const child = fork(join(this.build, "cli/main.js"), ["serve"], {
      execArgv: ["--import", preload],
      env: Object.fromEntries(given.map(([name, value]) => [variableOf(name), value])),
      silent: true,
    });
    children.add(child);
    this.child = child;
    this.#isEnding = false;
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        this.log.push(`${this.name} ${line}`);
        const port = /listening on http:[^"]+:(\d+)"/.exec(line)?.[1];
        if (port && children.has(child)) this.port = Number(port);
      });
    }
    child.once("exit", () => {
      children.delete(child);
      this.port = undefined;
      this.hasDiedByItself ||= !this.#isEnding;
    });
    const hasSettled = () => this.port || !children.has(child);
    await until(`${this.name} started`, hasSettled, { limitMs: patienceMs * 3 });
    if (!this.port) throw new Error(`${this.name} ended early:\n${this.log.slice(-20).join("\n")}`);
  }

  /** Gives the exit code, or the signal that ended it. */
  async end(signal) {
    const { child } = this;
    this.#isEnding = true;
    child?.kill(signal);
    await until(`${this.name} ended on ${signal}`, () => !children.has(child), { everyMs: 10 });
    return child?.signalCode ?? child?.exitCode;
  }

  async kill() {
    prove((await this.end("SIGKILL")) === "SIGKILL", `${this.name} died of SIGKILL`);
  }

  /** See node-preload.js. */
  async ask(question, input) {
    this.child.send([question, input]);
    const [answer] = await once(this.child, "message", { signal: AbortSignal.timeout(patienceMs) });
    return answer;
  }
}
