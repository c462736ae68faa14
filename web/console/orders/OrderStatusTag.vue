<script setup lang="ts">
import type { Order } from "rushgate/client";
import { t } from "../messages/translate.ts";

defineProps<{ status: Order["status"] }>();

const tones = {
  held: "warning",
  confirmed: "primary",
  submitted: "warning",
  fulfilled: "success",
  cancelled: "info",
  expired: "info",
  refunded: "danger",
} as const;
</script>

<template>
  <el-tag :type="tones[status]" disable-transitions
    ><slot>{{ t(`orderStatus.${status}`) }}</slot></el-tag
  >
</template>
