<script setup lang="ts">
import { t } from "../messages/translate.ts";
import type { Block } from "./block.ts";

defineProps<{ mode: Block["mode"] }>();
</script>

<template>
  <el-tag :type="mode === 'open' ? 'danger' : 'warning'" disable-transitions>{{
    t(`blockMode.${mode}`)
  }}</el-tag>
</template>
