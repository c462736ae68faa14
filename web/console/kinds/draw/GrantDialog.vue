<script setup lang="ts">
import { reactive } from "vue";
import { count } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { newKey } from "../../api/new-key.ts";
import FormDialog from "../../forms/FormDialog.vue";
import TextField from "../../forms/TextField.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import FoundPeople from "../../people/FoundPeople.vue";
import PersonLink from "../../people/PersonLink.vue";
import ReasonField from "../../people/ReasonField.vue";
import { useNamedPeople } from "../../people/use-named-people.ts";
import { notify } from "../../ui/notify.ts";
import DrawChoice from "./DrawChoice.vue";

/** It asks for whichever of the two it is not given. */
const props = defineProps<{ campaignId?: string; userId?: string }>();
const emit = defineEmits<{ done: []; close: [] }>();

const maxGrant = 1_000_000;
const submission = useSubmit();
const reference = newKey();
const form = reactive({
  campaignId: props.campaignId ?? "",
  userId: "",
  isRevoking: false,
  chances: "1",
  reason: "",
});
const named = useNamedPeople(() => [form.userId]);

async function grant(): Promise<void> {
  await named.lookUp();
  const granted = await submission.send(
    (fields) => ({
      id: fields.text("campaignId", form.campaignId),
      userId: props.userId ?? named.read(fields, "userId", fields.text("userId", form.userId)),
      chances: fields.whole("chances", form.chances, 1, maxGrant) * (form.isRevoking ? -1 : 1),
      reason: fields.text("reason", form.reason),
      reference,
    }),
    ({ id, ...body }) => api.post("/v1/admin/campaigns/{id}/chances", { path: { id }, body }),
  );
  if (!granted) return;
  const chances = count(Math.abs(granted.applied));
  notify(t(granted.chances > 0 ? "chances.granted" : "chances.revoked", { chances }));
  emit("done");
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('chances.change')"
    :action="t(form.isRevoking ? 'chances.revoke' : 'chances.grant')"
    :submission="submission"
    :is-dangerous="form.isRevoking"
    :explanations="{ key_reused: 'people.alreadySent' }"
    @submit="grant"
    @close="emit('close')"
  >
    <p v-if="userId" class="typed"><PersonLink :user-id="userId" is-plain /></p>
    <el-radio-group v-model="form.isRevoking" :aria-label="t('chances.change')">
      <el-radio :value="false">{{ t("chances.grant") }}</el-radio>
      <el-radio :value="true">{{ t("chances.revoke") }}</el-radio>
    </el-radio-group>
    <div>
      <DrawChoice
        v-if="!campaignId"
        v-model="form.campaignId"
        except="closed"
        :error="submission.errors.campaignId"
      />
      <TextField
        v-if="!userId"
        v-model="form.userId"
        :label="t('people.person')"
        :hint="t('people.hint')"
        :error="submission.errors.userId"
      />
      <FoundPeople v-if="!userId" :named="named" />
      <TextField
        v-model="form.chances"
        :label="t('tab.chances')"
        :hint="t(form.isRevoking ? 'chances.revokeHint' : 'chances.grantHint')"
        :error="submission.errors.chances"
        inputmode="numeric"
      />
      <ReasonField v-model="form.reason" :error="submission.errors.reason" />
    </div>
  </FormDialog>
</template>
