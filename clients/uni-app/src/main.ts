import { createSSRApp, type App as VueApp } from "vue";
import App from "./App.vue";
import { channel } from "./platform/channel.ts";
import { acceptHandOver } from "./session/hand-over.ts";

export function createApp(): { app: VueApp } {
  // Before the router starts, or it would remember the address with the token in it.
  if (channel === "h5") acceptHandOver();
  return { app: createSSRApp(App) };
}
