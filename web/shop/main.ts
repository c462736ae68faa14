// Imported first, because the router reads the kinds' pages as it loads.
import "./kinds/index.ts";
import { createApp } from "vue";
import { router } from "./app/router.ts";
import ShopApp from "./app/ShopApp.vue";
import "./app/theme.css";

createApp(ShopApp).use(router).mount("#app");
