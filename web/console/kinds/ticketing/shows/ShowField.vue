<script setup lang="ts">
import { computed } from "vue";
import { api } from "../../../api/client.ts";
import { useLoad } from "../../../api/use-load.ts";
import SelectField from "../../../forms/SelectField.vue";
import { t } from "../../../messages/translate.ts";

defineProps<{ error?: string }>();
/** Empty for none. */
const showId = defineModel<string>({ required: true });

const load = useLoad(() => api.get("/v1/admin/shows", { query: { limit: 100 } }));
const options = computed(() => [
  { value: "", label: t("shows.noShow") },
  ...(load.data?.data ?? []).map(({ id, title }) => ({ value: id, label: title })),
]);
</script>

<template>
  <SelectField
    v-model="showId"
    :label="t('shows.show')"
    :error="error"
    :options="options"
    filterable
  />
</template>
