<script setup lang="ts">
import { onUnmounted, watch } from "vue";
import { client } from "../app/client.ts";
import { forget, recall, remember } from "../app/tab-memory.ts";
import { t } from "../messages/translate.ts";
import { lastAnnouncement, onOrderInOtherTab } from "../orders/other-tabs.ts";
import { coloursOf } from "../ui/tone.ts";
import { shownNotices } from "./notice-board.ts";
import { buyerId, expectOrder, tellAbout } from "./order-notices.ts";
import { noteVisit } from "./told.ts";

const props = defineProps<{ userId: string }>();

noteVisit(props.userId, client.clock.now());

// Watching costs the server a query now and then, so a crowd with no orders asks once per tab.
async function findOrders(): Promise<void> {
  const asOf = lastAnnouncement();
  if (recall<string>("noOrdersAsOf") === asOf) return;
  const result = await client.get("/v1/orders", { query: { limit: 1 } });
  if (!result.ok) return;
  if (result.data.data.length > 0) result.data.data.forEach(tellAbout);
  else if (buyerId.value !== props.userId) remember("noOrdersAsOf", asOf);
}

if (recall<boolean>("expectsOrder")) expectOrder();
else void findOrders();
onOrderInOtherTab(findOrders);
watch(
  () => buyerId.value === props.userId,
  (isBuyer, _before, onCleanup) => {
    if (!isBuyer) return;
    forget("noOrdersAsOf");
    onCleanup(client.live.watchOrders(tellAbout));
  },
  { immediate: true },
);
onUnmounted(() => shownNotices.clear());
</script>

<template>
  <section class="board" aria-live="polite" :aria-label="t('news.label')">
    <div
      v-for="[ path, notice ] in shownNotices"
      :key="notice.id"
      class="notice"
      :style="coloursOf(notice.tone)"
    >
      <p>
        {{ notice.words().text }}
        <RouterLink
          v-if="path !== $route.path"
          class="link"
          :to="path"
          @click="shownNotices.delete(path)"
        >
          {{ notice.words().link }}
        </RouterLink>
      </p>
      <button type="button" :aria-label="t('news.close')" @click="shownNotices.delete(path)">
        <VanIcon name="cross" aria-hidden="true" />
      </button>
    </div>
  </section>
</template>

<style scoped>
/* It floats, since pushing the page down would move a button from under the thumb. */
.board {
  position: fixed;
  z-index: 20;
  top: 6px;
  right: 8px;
  left: 8px;
  display: grid;
  gap: 6px;
}

.notice {
  display: flex;
  align-items: center;
  padding-left: 14px;
  border: 1px solid;
  border-radius: 12px;
  box-shadow: 0 4px 16px rgb(0 0 0 / 14%);
  font-size: 14px;
}

/* The rest come up as these are closed. */
.notice:nth-child(n + 4) {
  display: none;
}

p {
  flex: 1;
  padding: 10px 0;
}

a {
  white-space: nowrap;
}

button {
  flex: none;
  width: 44px;
  height: 44px;
  border: 0;
  background: none;
  font-size: 16px;
  cursor: pointer;
}

@media (min-width: 760px) {
  .board {
    top: 76px;
    right: 24px;
    left: auto;
    width: 320px;
  }
}
</style>
