// First, since the router takes the kinds' pages.
import "./kinds/index.ts";
import { createApp } from "vue";
import { router } from "./app/router.ts";
import ShopApp from "./app/ShopApp.vue";
import "./app/theme.css";

createApp(ShopApp).use(router).mount("#app");
