<script setup lang="ts">
import { Download, Upload } from "@element-plus/icons-vue";
import type { Problem } from "rushgate/client";
import { computed, ref, shallowRef, useTemplateRef } from "vue";
import { maxFileBytes } from "../../../src/sheets/sheet.ts";
import { count } from "../../shared/format.ts";
import { language } from "../../shared/language.ts";
import { api } from "../api/client.ts";
import type { FullCampaign } from "../campaigns/campaign.ts";
import { say } from "../campaigns/kinds.ts";
import SelectField from "../forms/SelectField.vue";
import TextField from "../forms/TextField.vue";
import { t } from "../messages/translate.ts";
import { notify } from "../ui/notify.ts";
import BadRows from "./BadRows.vue";
import { encodingNames } from "./encodings.ts";
import type { ImportName } from "./import-names.ts";
import RowsAsRead from "./RowsAsRead.vue";
import { type Imported, type Progress, sendFile } from "./send-file.ts";

const { campaign, what } = defineProps<{
  campaign: FullCampaign;
  what: ImportName;
  title: string;
}>();
const emit = defineEmits<{ done: []; close: [] }>();

const chooser = useTemplateRef<HTMLInputElement>("chooser");
/** The bytes are kept, so that what is imported is what was shown, even if the file is saved again. */
const file = shallowRef<{ name: string; bytes: ArrayBuffer }>();
const encoding = ref("");
const sheet = ref("");
const progress = shallowRef<Progress | "sending">();
const preview = shallowRef<Imported>();
const problem = shallowRef<Problem>();
const isImporting = ref(false);
let latest = 0;

const lead = computed(() => say(campaign, `importLead.${what}`));
const template = computed(() => {
  const url = api.urlOf(`/v1/admin/campaigns/{id}/import/${what}/template`, { id: campaign.id });
  return `${url}?language=${language.value}`;
});
const encodings = computed(() => [
  { value: "", label: t("imports.detect") },
  ...Object.entries(encodingNames).map(([value, label]) => ({ value, label })),
]);

function forget(): number {
  preview.value = problem.value = progress.value = undefined;
  return ++latest;
}

async function choose(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  const chosen = input.files?.[0];
  // Otherwise choosing the same file again, once it is fixed, would fire no change event.
  input.value = "";
  if (!chosen) return;
  forget();
  file.value = undefined;
  encoding.value = sheet.value = "";
  if (chosen.size > maxFileBytes) problem.value = { code: "too_large", status: 413, detail: "" };
  else file.value = { name: chosen.name, bytes: await chosen.arrayBuffer() };
  await send(true);
}

async function send(dryRun: boolean): Promise<void> {
  if (!file.value || isImporting.value) return;
  const attempt = forget();
  isImporting.value = !dryRun;
  progress.value = "sending";
  const result = await sendFile({
    campaignId: campaign.id,
    what,
    bytes: file.value.bytes,
    query: { dryRun: String(dryRun), encoding: encoding.value, sheet: sheet.value.trim() },
    onProgress(reached): void {
      if (attempt === latest) progress.value = reached;
    },
  });
  if (attempt !== latest) return;
  isImporting.value = false;
  progress.value = undefined;
  if (!result.ok) problem.value = result.problem;
  else if (dryRun) preview.value = result.data;
  else {
    notify(t("imports.done", { rows: count(result.data.imported) }));
    emit("done");
    emit("close");
  }
}

function close(): void {
  if (!isImporting.value) emit("close");
}
</script>

<template>
  <el-dialog
    :model-value="true"
    :title="title"
    width="min(820px, 100vw - 24px)"
    :close-on-click-modal="false"
    :before-close="close"
    append-to-body
  >
    <el-form
      class="stack import"
      label-position="top"
      :disabled="isImporting"
      @submit.prevent="send(true)"
    >
      <div>
        <p>{{ lead }}</p>
        <p class="muted">{{ t("imports.lead", { megabytes: maxFileBytes / 2 ** 20 }) }}</p>
      </div>
      <div class="row">
        <el-button :type="file ? undefined : 'primary'" :icon="Upload" @click="chooser?.click()">
          {{ t("imports.choose") }}
        </el-button>
        <el-button tag="a" :icon="Download" :href="template" download>
          {{ t("imports.template") }}
        </el-button>
        <span class="typed">{{ file?.name }}</span>
        <input
          ref="chooser"
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,.json"
          hidden
          @change="choose"
        >
      </div>
      <div v-if="file" class="fields">
        <TextField
          v-if="/\.xlsx$/i.test(file.name)"
          v-model="sheet"
          :label="t('imports.sheet')"
          :hint="t('imports.sheetHint')"
          maxlength="100"
          @input="forget"
        />
        <SelectField
          v-else
          v-model="encoding"
          :label="t('imports.encoding')"
          :hint="t('imports.encodingHint')"
          :options="encodings"
          @change="send(true)"
        />
      </div>
      <div v-if="progress" role="status">
        <p id="import-progress">
          {{
            progress === "sending"
              ? t("imports.sending")
              : t(`imports.${progress.stage}`, {
                  rows: count(progress.rows),
                  of: count(progress.of ?? 0),
                })
          }}
        </p>
        <progress
          aria-labelledby="import-progress"
          v-bind="
            progress !== 'sending' && progress.stage === 'saving' && progress.of
              ? { value: progress.rows, max: progress.of }
              : {}
          "
        />
      </div>
      <BadRows v-if="problem" :problem="problem" />
      <RowsAsRead
        v-if="preview"
        :preview="preview"
        :currency="campaign.currency"
        :time-zone="campaign.timeZone"
      />
      <div class="row">
        <el-button v-if="preview" type="primary" @click="send(false)">
          {{ t("imports.import") }}
        </el-button>
        <el-button v-else-if="file && !progress && !problem?.errors" native-type="submit">
          {{ t("imports.checkAgain") }}
        </el-button>
        <el-button @click="close">{{ t("general.back") }}</el-button>
      </div>
    </el-form>
  </el-dialog>
</template>

<style scoped>
.import :deep(.data-table) {
  max-height: 36vh;
}

.import :deep(.el-form-item) {
  max-width: 380px;
  margin: 0;
}

progress {
  width: 100%;
  accent-color: var(--el-color-primary);
}
</style>
