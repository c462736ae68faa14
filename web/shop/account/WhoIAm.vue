<script setup lang="ts">
import type { Answer, Result } from "rushgate/client";
import { shallowRef } from "vue";
import { client } from "../app/client.ts";
import { t } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";

const me = shallowRef<Result<Answer<"getMe">>>();

async function load(): Promise<void> {
  me.value = undefined;
  me.value = await client.get("/v1/me");
}

void load();
</script>

<template>
  <section v-if="me?.ok" class="card me">
    <VanIcon class="icon" name="user-o" aria-hidden="true" />
    <div>
      <h2>{{ me.data.name ?? me.data.contact ?? t("account.shopper") }}</h2>
      <p class="muted">{{ t("account.id", { id: me.data.userId }) }}</p>
    </div>
  </section>
  <LoadState v-else-if="me" :problem="me.problem" @retry="load" />
  <div v-else class="card"><VanSkeleton :row="2" /></div>
</template>

<style scoped>
.me {
  display: flex;
  gap: 12px;
  align-items: center;
}

.icon {
  padding: 12px;
  border-radius: 50%;
  background: var(--brand-tint);
  color: var(--brand);
  font-size: 24px;
}
</style>
