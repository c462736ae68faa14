// Runs operators' long requests, which the main thread passes to it on a loopback port.
import type { AddressInfo } from "node:net";
import { createLongRequestApp } from "../http/long-request-app.ts";
import type { PoolOffers } from "./pool.ts";
import { runSideNode } from "./side-node.ts";

runSideNode(
  async (services) => {
    const { app, isWorking } = await createLongRequestApp(services);
    await app.listen({ host: "127.0.0.1", port: 0 });
    return {
      port: (app.server.address() as AddressInfo).port,
      isWorking,
      async stop(): Promise<void> {
        // Nobody is waiting for what is left.
        app.server.closeAllConnections();
        await app.close();
      },
    };
  },
  (work): PoolOffers => ({
    port: async () => (await work).port,
    isWorking: async () => (await work).isWorking(),
  }),
);
