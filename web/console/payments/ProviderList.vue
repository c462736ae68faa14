<script setup lang="ts">
import { api } from "../api/client.ts";
import { useLoad } from "../api/use-load.ts";
import { nameOf, t } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";

const load = useLoad(() => api.get("/v1/shop"));

const settingsOf = {
  wechat: "RUSHGATE_WECHAT_…",
  alipay: "RUSHGATE_ALIPAY_…",
  stripe: "RUSHGATE_STRIPE_…",
};
</script>

<template>
  <LoadState v-if="load.data || load.problem" v-slot="{ data: shop }" :load="load">
    <div v-if="shop.payments.length > 0" class="row">
      <span class="muted">{{ t("providers.on") }}</span>
      <el-tag
        v-for="{ provider, currencies } in shop.payments"
        :key="provider"
        type="success"
        disable-transitions
      >
        {{ nameOf("provider", provider) }} ·
        {{ currencies?.join(", ") ?? t("providers.anyCurrency") }}
      </el-tag>
    </div>
    <section v-else class="card">
      <h2>{{ t("providers.none") }}</h2>
      <div class="stack">
        <p>{{ t("providers.howTo") }}</p>
        <dl class="facts">
          <template v-for="(settings, provider) in settingsOf" :key="provider">
            <dt>{{ nameOf("provider", provider) }}</dt>
            <dd><code>{{ settings }}</code></dd>
          </template>
        </dl>
        <p class="muted">{{ t("providers.untilThen") }}</p>
      </div>
    </section>
  </LoadState>
</template>
