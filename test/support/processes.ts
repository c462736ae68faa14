import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { variableOf } from "../../src/runtime/config/settings.ts";

// Processes run the last build, since compiling the source again would take each of them seconds.
const main = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const movableNode = fileURLToPath(new URL("./movable-node.js", import.meta.url));

/** Starts the command line in a process of its own, with settings passed as variables. */
export function spawnCli(args, { given = {}, cwd, nodeFlags = [] } = {}) {
  const variables = Object.entries(given).map(([name, value]) => [variableOf(name), value]);
  const env = { PATH: process.env.PATH, ...Object.fromEntries(variables) };
  return watch(spawn(process.execPath, [...nodeFlags, main, ...args], { cwd, env }));
}

/** Collects a process's output, and kills it at the end of the test if it is still running. */
export function watch(child) {
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const ended = once(child, "close").then(([code, signal]) => ({ code, signal, ...output }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });

  /** Resolves with the match once standard output has one. */
  function printed(pattern) {
    return new Promise((resolve, reject) => {
      const look = () => pattern.test(output.stdout) && resolve(pattern.exec(output.stdout));
      child.stdout.on("data", look);
      look();
      ended.then(() => reject(new Error(`It ended early:\n${output.stdout}${output.stderr}`)));
    });
  }
  return { child, output, ended, printed };
}

export function runCli(args, options) {
  return spawnCli(args, options).ended;
}

/** Resolves once `rushgate serve` is listening. */
export async function spawnNode(given, options) {
  const node = spawnCli(["serve"], {
    ...options,
    given: { port: "0", ...given, logLevel: "info" },
  });
  const [, url] = await node.printed(/listening on (http:[^"]+)"/);
  return { ...node, url };
}

/** Resolves once a node is listening whose database clock is ahead. `setAhead` moves it further. */
export async function spawnMovableNode(given, aheadMs) {
  const options = { env: { PATH: process.env.PATH }, stdio: ["ignore", "pipe", "pipe", "ipc"] };
  const node = watch(spawn(process.execPath, [movableNode], options));
  const ask = (message) =>
    new Promise((resolve, reject) => {
      node.child.once("message", resolve).send(message, (error) => error && reject(error));
      node.ended.then(({ stderr }) => reject(new Error(`It ended early:\n${stderr}`)));
    });
  const url = await ask({ given, aheadMs });
  return { ...node, url, setAhead: (further) => ask({ aheadMs: further }) };
}
