import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

export interface ServerProcess {
  /** Where it listens, if it does. */
  readonly url: string;
  peakMemoryMb(): number;
  stop(): Promise<void>;
}

/** Resolves when the process says that it is listening on something. */
export async function startProcess(
  args: readonly string[],
  env: NodeJS.ProcessEnv,
): Promise<ServerProcess> {
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      const address = /listening on ([^"\s]+)/.exec(line)?.[1];
      if (address) resolve(address);
      else if (!line.startsWith('{"level":30')) console.error(line);
    });
    exited.then(() => reject(new Error(`${args.join(" ")} ended before it was ready.`)));
  });
  return {
    url,
    peakMemoryMb(): number {
      const kilobytes = /VmHWM:\s*(\d+)/.exec(
        readFileSync(`/proc/${child.pid}/status`, "utf8"),
      )?.[1];
      return (Number(kilobytes) * 1024) / 1e6;
    },
    async stop(): Promise<void> {
      child.kill("SIGTERM");
      await exited;
    },
  };
}

/** Node's arguments for a TypeScript file under `bench/`. */
export function script(name: string): string[] {
  return ["--import", "tsx", `bench/${name}.ts`];
}
