<script setup lang="ts">
import { ref } from "vue";
import { t } from "../../messages/translate.ts";
import GiftDialog from "./GiftDialog.vue";
import GrantDialog from "./GrantDialog.vue";

defineProps<{ userId: string }>();
const emit = defineEmits<{ done: [] }>();
const dialog = ref<"grant" | "gift">();
</script>

<template>
  <el-button @click="dialog = 'grant'">{{ t("chances.change") }}</el-button>
  <el-button @click="dialog = 'gift'">{{ t("gift.give") }}</el-button>
  <component
    :is="dialog === 'grant' ? GrantDialog : GiftDialog"
    v-if="dialog"
    :user-id="userId"
    @done="emit('done')"
    @close="dialog = undefined"
  />
</template>
