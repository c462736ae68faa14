import { Api } from "./api.ts";
import { payingSteps, startProviders } from "./paying-shop.ts";
import { spawnMovableNode } from "./processes.ts";
import { createSite } from "./stack.ts";

/** Just longer than a start that was cut off keeps its shopper from making another. */
const downtimeMs = 11_000;

/**
 * A paying shop whose nodes are processes, which last from `start` to the end of that test. Whatever
 * a kill cuts off, from a shopper, an operator or a provider, is sent again once they are back.
 */
export async function createKillableShop() {
  const { providers, settings, notifyAt, stopProviders } = await startProviders();
  const site = await createSite();
  const api = new Api([]);
  let aheadMs = 0;
  let nodes = [];
  let isDown = false;
  let running = Promise.resolve();

  async function start() {
    const spawnOne = () => spawnMovableNode({ ...site.given, ...settings }, aheadMs);
    nodes = await Promise.all(site.redis ? [spawnOne(), spawnOne()] : [spawnOne()]);
    api.urls = nodes.map(({ url }) => url);
    notifyAt(nodes[0].url);
    isDown = false;
  }

  const throughKills =
    (call) =>
    async (...input) => {
      for (;;) {
        const life = running;
        await life;
        if (life !== running) continue;
        try {
          return await call(...input);
        } catch (error) {
          if (life === running) throw error;
        }
      }
    };
  api.send = throughKills(api.send.bind(api));
  for (const provider of Object.values(providers))
    provider.deliver = throughKills(provider.deliver);
  const tellTime = throughKills(() => Promise.all(nodes.map((node) => node.setAhead(aheadMs))));

  return {
    ...payingSteps(api, providers),
    api,
    providers,
    sql: site.sql,
    start,
    isDown: () => isDown,

    async stop() {
      await site.stop();
      stopProviders();
    },

    advance({ seconds }) {
      aheadMs += seconds * 1000;
      return tellTime();
    },

    /**
     * Sends SIGKILL to every node, since a provider cannot tell which one called. `inspect` is
     * given the signals that ended them, and is awaited before new ones start.
     */
    killAndRestart(inspect) {
      isDown = true;
      for (const { child } of nodes) child.kill("SIGKILL");
      running = Promise.all(nodes.map(({ ended }) => ended)).then(async (ends) => {
        await inspect(ends.map(({ signal }) => signal));
        aheadMs += downtimeMs;
        await start();
      });
      return running;
    },
  };
}
