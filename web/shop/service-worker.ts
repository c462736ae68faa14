// Lets the shop open with no network, to show what is saved on the device. It keeps no answers.
import { clientsClaim } from "workbox-core";
import {
  matchPrecache,
  type PrecacheEntry,
  PrecacheFallbackPlugin,
  precache,
} from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

declare const self: { skipWaiting(): Promise<void> };
/** Filled in by the build. */
declare const BUILT_FILES: PrecacheEntry[];

precache(BUILT_FILES);

const savedPage = new PrecacheFallbackPlugin({ fallbackURL: "index.html" });

// Someone at a door cannot wait for a crowded network, or for a server that is down.
const urgentPage = new NetworkOnly({
  networkTimeoutSeconds: 4,
  plugins: [
    {
      async fetchDidSucceed({ response }): Promise<Response> {
        if (response.status >= 500) throw new Error("A proxy answered in the server's place.");
        return response;
      },
    },
    savedPage,
  ],
});
registerRoute(new NavigationRoute(urgentPage, { allowlist: [/^\/(orders|tickets)\b/] }));

// Any other page waits for the server, so that a slow rush never gets the shop of an older release.
const page = new NetworkOnly({ plugins: [savedPage] });
registerRoute(new NavigationRoute(page, { denylist: [/^\/(v1|console)\b/] }));

// Not workbox's own route, which would answer `/` with the saved page.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith("/assets/"),
  async ({ request }) => (await matchPrecache(request.url)) ?? fetch(request),
);

void self.skipWaiting();
clientsClaim();
