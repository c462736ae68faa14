import { once } from "node:events";
import { connect, createServer } from "node:net";

const host = "127.0.0.1";

/**
 * A TCP proxy on loopback. `targetPort()` gives nothing while the target is down. `follow(cut)` is
 * called for each connection, and gives a function that may delay or replace each chunk.
 */
export async function startProxy(targetPort, follow = () => undefined) {
  const cuts = new Set();
  let stalling = null;

  const server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    const port = targetPort();
    if (!port || proxy.isRefusing) return near.destroy();
    const far = connect({ host, port, noDelay: true, allowHalfOpen: true });
    const cut = () => [near, far].map((socket) => socket.destroy());
    const inspect = follow(cut);
    cuts.add(cut);
    near.on("close", () => far.closed && cuts.delete(cut));
    far.on("close", () => near.closed && cuts.delete(cut));
    carry(near, far, (chunk) => inspect?.("request", chunk));
    carry(far, near, (chunk) => inspect?.("reply", chunk));
  });

  /** A stall holds back the end of a connection too, as a dead network does. */
  function carry(from, to, inspect) {
    let line = Promise.resolve();
    const inTurn = (step) => {
      line = line.then(() => stalling).then(step);
    };
    from.on("data", (chunk) => {
      if (stalling) proxy.stalledBytes += chunk.length;
      inTurn(async () => {
        const replacement = await inspect(chunk);
        if (to.writable) to.write(replacement ?? chunk);
      });
    });
    from.on("end", () => inTurn(() => to.end()));
    from.on("close", () => inTurn(() => to.destroySoon()));
    from.on("error", () => {});
  }

  await once(server.listen(0, host), "listening");
  const proxy = {
    port: server.address().port,
    isRefusing: false,
    stalledBytes: 0,

    /** Gives how many connections there were. */
    cut() {
      const count = cuts.size;
      for (const cut of cuts) cut();
      cuts.clear();
      return count;
    },

    /** Gives the function that lets it all through. */
    stall() {
      let release = null;
      proxy.stalledBytes = 0;
      stalling = new Promise((resolve) => {
        release = resolve;
      });
      return () => {
        stalling = null;
        release();
      };
    },

    stop() {
      server.close();
      proxy.cut();
    },
  };
  return proxy;
}

export function throughProxy(url, proxy) {
  return Object.assign(new URL(url), { port: proxy.port }).href;
}
