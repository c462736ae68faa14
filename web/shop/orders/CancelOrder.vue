<script setup lang="ts">
import { client } from "../app/client.ts";
import { explain, t } from "../messages/translate.ts";
import OrderAction from "./OrderAction.vue";

defineProps<{ no: string; question?: string }>();
</script>

<template>
  <OrderAction
    :label="t('order.cancel')"
    :question="question ?? t('order.cancelQuestion')"
    :yes="t('order.cancelYes')"
    :send="() => client.post('/v1/orders/{no}/cancel', { path: { no }, body: {} })"
    :explain="explain"
  />
</template>
