<script setup lang="ts">
import { Search } from "@element-plus/icons-vue";
import { ref, watch } from "vue";
import { t } from "../messages/translate.ts";

defineProps<{ label: string; maxLength: number }>();
const emit = defineEmits<{ repeat: [] }>();
const text = defineModel<string>({ required: true });

const typed = ref(text.value);
watch(text, (searched) => {
  typed.value = searched;
});

function search(): void {
  if (typed.value.trim() === text.value) emit("repeat");
  else text.value = typed.value.trim();
}
</script>

<template>
  <form class="search" @submit.prevent="search">
    <el-input
      v-model="typed"
      type="search"
      :prefix-icon="Search"
      :aria-label="label"
      :placeholder="label"
      :maxlength="maxLength"
    />
    <el-button native-type="submit" type="primary">{{ t("orders.search") }}</el-button>
  </form>
</template>

<style scoped>
.search {
  display: flex;
  flex: 1 1 360px;
  gap: 8px;
}
</style>
