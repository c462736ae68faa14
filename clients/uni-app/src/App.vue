<script setup lang="ts">
import { onHide, onLaunch, onShow } from "@dcloudio/uni-app";
import { channel } from "./platform/channel.ts";
import { prepareNotifications } from "./platform/notifications.ts";
import { signInSilently } from "./session/sign-in.ts";
import { sleep, wake } from "./session/waking.ts";
import { openWork } from "./ui/navigation.ts";
import { followMyOrders } from "./work/my-orders.ts";

onLaunch(() => {
  if (channel === "app") prepareNotifications(openWork);
  followMyOrders();
  void signInSilently();
});
onShow(wake);
onHide(sleep);
</script>

<style>
@import "./ui/theme.css";
</style>
