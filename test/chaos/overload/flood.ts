import { fork } from "node:child_process";
import { once } from "node:events";
import { leaflet } from "../crowd/crowd.ts";

export const floodPrefix = "flood-";

/**
 * Sends orders by the clock, each once, whatever became of the others. It goes on beyond `least`
 * of them until `enough` resolves, but not beyond `most`. Gives them as operations, and when they were sent.
 */
export async function flood({ apis, settings }, sale, amounts, enough) {
  const child = fork(new URL("./flood-process.ts", import.meta.url), {
    execArgv: ["--import", "tsx"],
  });
  const ended = new AbortController();
  child.once("exit", () => ended.abort());
  const hear = async () => (await once(child, "message", { signal: ended.signal }))[0];
  try {
    await hear();
    child.send({
      ...amounts,
      apis: apis.map(({ name, port }) => ({ name, port })),
      jwtSecret: settings.jwtSecret,
      campaignId: sale.id,
      body: JSON.stringify(leaflet),
      prefix: floodPrefix,
    });
    enough.then(() => child.send("enough", () => {}));
    return await hear();
  } finally {
    child.kill();
  }
}
