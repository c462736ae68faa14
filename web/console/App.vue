<script setup lang="ts">
import en from "element-plus/es/locale/lang/en";
import zhCn from "element-plus/es/locale/lang/zh-cn";
import { watch } from "vue";
import { RouterView, useRoute, useRouter } from "vue-router";
import { language } from "../shared/language.ts";
import { session } from "./api/client.ts";
import { openSession } from "./api/session.ts";
import { useLoad } from "./api/use-load.ts";
import ConsoleFrame from "./layout/ConsoleFrame.vue";
import { detourFrom } from "./router.ts";
import LoadState from "./ui/LoadState.vue";

const route = useRoute();
const router = useRouter();
const state = useLoad(openSession);

// A session can end, or a role change, while a page is open.
watch([() => route.fullPath, () => route.name, () => state.data, session], () => {
  const detour = state.data && detourFrom(route);
  if (detour) void router.replace(detour);
});
</script>

<template>
  <el-config-provider :locale="language === 'zh-CN' ? zhCn : en">
    <main v-if="!state.data" class="content"><LoadState :load="state" /></main>
    <template v-else-if="route.name && !detourFrom(route)">
      <RouterView v-if="route.meta.isEntrance" />
      <!-- Another operator can sign in from another tab, and must not inherit this page. -->
      <ConsoleFrame v-else :key="session?.operator.id"><RouterView /></ConsoleFrame>
    </template>
  </el-config-provider>
</template>
