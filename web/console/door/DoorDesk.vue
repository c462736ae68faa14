<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from "vue";
import { t } from "../messages/translate.ts";
import CameraScanner from "./CameraScanner.vue";
import type { Performance } from "./performances.ts";
import TicketSearch from "./TicketSearch.vue";
import { type Shown, useScans } from "./use-scans.ts";
import VerdictPanel from "./VerdictPanel.vue";

const props = defineProps<{ performance: Performance }>();
const emit = defineEmits<{ admitted: [] }>();
const scans = useScans(props.performance.id, () => emit("admitted"));
const panel = useTemplateRef<HTMLElement>("panel");
const typed = ref("");
const codeField = useTemplateRef<{ focus(): void }>("codeField");

// A hardware scanner types wherever the focus is. On a phone, the keyboard would cover the page.
onMounted(() => matchMedia("(pointer: fine)").matches && codeField.value?.focus());

async function scan(shown: Shown): Promise<void> {
  await scans.scan(shown);
  panel.value?.scrollIntoView({ block: "nearest" });
}

/** The field is emptied at once and keeps the focus, ready for a hardware scanner's next code. */
function scanTyped(): void {
  const code = typed.value.trim();
  typed.value = "";
  if (code) void scan({ code });
}
</script>

<template>
  <div class="stack desk">
    <div ref="panel">
      <VerdictPanel :scan="scans.latest.value" :time-zone="performance.timeZone" @retry="scan" />
    </div>
    <CameraScanner :scan="(code) => scan({ code })" />
    <form class="entry" @submit.prevent="scanTyped">
      <el-input
        ref="codeField"
        v-model="typed"
        size="large"
        :aria-label="t('door.code')"
        :placeholder="t('door.code')"
        maxlength="1000"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
      />
      <el-button native-type="submit" size="large">{{ t("door.check") }}</el-button>
    </form>
    <TicketSearch :performance="performance" :scan="scan" />
  </div>
</template>

<style scoped>
.desk {
  gap: 12px;
}

.desk :deep(.entry) {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 84px;
  gap: 8px;
}

/* iPhones zoom in on a field with smaller text. */
.desk :deep(input) {
  font-size: 16px;
}
</style>
