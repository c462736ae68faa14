// Imported first, because the router reads the kinds' pages as it loads.
import "./kinds/index.ts";
import { createApp } from "vue";
import App from "./App.vue";
import { router } from "./router.ts";
import "./theme.css";
import "./page.css";

createApp(App).use(router).mount("#app");
