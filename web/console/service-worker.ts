// Keeps the console's own files, so that it opens with no network. It has no route for the API.
import { clientsClaim } from "workbox-core";
import { addRoute, type PrecacheEntry, PrecacheFallbackPlugin, precache } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

declare const self: { skipWaiting(): Promise<void> };
/** Filled in by the build. */
declare const BUILT_FILES: PrecacheEntry[];

precache(BUILT_FILES);

// The page comes from the server whenever that answers, so a new release shows at the next load.
const page = new NetworkOnly({
  networkTimeoutSeconds: 3,
  plugins: [
    {
      async fetchDidSucceed({ response }): Promise<Response> {
        if (response.status >= 500) throw new Error("A proxy answered in the server's place.");
        return response;
      },
    },
    new PrecacheFallbackPlugin({ fallbackURL: "index.html" }),
  ],
});
registerRoute(new NavigationRoute(page));
addRoute();

void self.skipWaiting();
clientsClaim();
