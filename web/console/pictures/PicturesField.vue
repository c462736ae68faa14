<script setup lang="ts">
import { Upload } from "@element-plus/icons-vue";
import { inject, nextTick, ref, useTemplateRef } from "vue";
import { fitPicture } from "../../shared/fit-picture.ts";
import { api } from "../api/client.ts";
import FormField from "../forms/FormField.vue";
import { uploadsKey } from "../forms/uploads.ts";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/translate.ts";
import PictureThumb from "./PictureThumb.vue";

const props = defineProps<{ label: string; max: number; hint?: string; error?: string }>();
const ids = defineModel<string[]>({ required: true });

const chooser = useTemplateRef<HTMLInputElement>("chooser");
const uploadsInForm = inject(uploadsKey, ref(0));
const isUploading = ref(false);
const failure = ref<string>();

/** Resolves with what went wrong, if anything. */
async function upload(file: File): Promise<string | undefined> {
  if (ids.value.length >= props.max) return t("pictures.tooMany", { max: props.max });
  const bytes = await fitPicture(file);
  if (!bytes) return t("pictures.unreadable");
  const result = await api.uploadPicture(bytes);
  if (!result.ok) return explain(result.problem, { invalid_request: "pictures.unreadable" });
  ids.value = [...ids.value, result.data.id];
  // The next file must see this one in the model.
  await nextTick();
  return undefined;
}

async function uploadChosen(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  const files = [...(input.files ?? [])];
  // Otherwise choosing the same file again would fire no change event.
  input.value = "";
  failure.value = undefined;
  isUploading.value = true;
  uploadsInForm.value++;
  try {
    for (const file of files) failure.value = (await upload(file)) ?? failure.value;
  } finally {
    isUploading.value = false;
    uploadsInForm.value--;
  }
}

const without = (id: string): string[] => ids.value.filter((other) => other !== id);
</script>

<template>
  <FormField :label="label" :hint="hint" :error="failure ?? error">
    <div class="row">
      <div v-for="(id, index) in ids" :key="id" class="picture">
        <PictureThumb :id="id" :size="96" :alt="t('pictures.nth', { n: index + 1 })" />
        <el-button link type="danger" @click="ids = without(id)">{{
          t("general.remove")
        }}</el-button>
        <el-button v-if="index > 0" link type="primary" @click="ids = [id, ...without(id)]">
          {{ t("pictures.makeCover") }}
        </el-button>
      </div>
      <el-button
        v-if="ids.length < max"
        :icon="Upload"
        :loading="isUploading"
        @click="chooser?.click()"
      >
        {{ t("pictures.upload") }}
      </el-button>
      <input
        ref="chooser"
        type="file"
        accept="image/jpeg,image/png,image/webp,image/gif"
        :multiple="max > 1"
        hidden
        @change="uploadChosen"
      >
    </div>
  </FormField>
</template>

<style scoped>
.row {
  align-items: start;
}

.picture {
  display: grid;
  gap: 4px;
}
</style>
