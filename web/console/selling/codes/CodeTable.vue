<script setup lang="ts">
import type { Result } from "rushgate/client";
import { shallowRef } from "vue";
import { count, dateTime, money } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { useNow } from "../../api/use-now.ts";
import type { Pages } from "../../api/use-pages.ts";
import { type FullCampaign, itemNameIn } from "../../campaigns/campaign.ts";
import { percentText } from "../../forms/percent.ts";
import { t, type WordIn } from "../../messages/translate.ts";
import ConfirmDialog from "../../ui/ConfirmDialog.vue";
import { notify } from "../../ui/notify.ts";
import PagedTable from "../../ui/PagedTable.vue";
import SecretDialog from "../../ui/SecretDialog.vue";
import type { CodeLot, PromoCode } from "./code-form.ts";
import LimitsDialog from "./LimitsDialog.vue";

const props = defineProps<{
  campaign: FullCampaign;
  pages: Pages<PromoCode>;
  lots: readonly CodeLot[];
  empty: string;
}>();
const now = useNow();
const dialog = shallowRef<{ name: "limits" | "stop" | "link"; code: PromoCode }>();
const dialogEvents = {
  done: (): Promise<void> => props.pages.load.reload(),
  close: (): void => {
    dialog.value = undefined;
  },
};

const hasEnded = ({ endsAt }: PromoCode): boolean =>
  endsAt !== null && Date.parse(endsAt) <= now.value;

function stateOf(code: PromoCode): WordIn<"codeState"> {
  if (props.lots.some(({ id, ended }) => ended && id === code.lot)) return "lotStopped";
  if (hasEnded(code)) return "ended";
  if (code.uses >= (code.maxUses ?? Infinity)) return "usedUp";
  return code.startsAt && Date.parse(code.startsAt) > now.value ? "notStarted" : "active";
}

function effectOf({ amountOff, ppmOff, unlocks }: PromoCode): string {
  const off = amountOff
    ? money(amountOff, props.campaign.currency)
    : ppmOff && `${percentText(ppmOff)}%`;
  return [off && t("promo.off", { off }), unlocks && t("promo.unlocks")]
    .filter(Boolean)
    .join(" · ");
}

function linkWith({ code }: PromoCode): string {
  return `${location.origin}/campaigns/${props.campaign.id}?${new URLSearchParams({ code })}`;
}

async function copyLink(code: PromoCode): Promise<void> {
  try {
    await navigator.clipboard.writeText(linkWith(code));
    notify(t("keys.copied"));
  } catch {
    // A page served over plain HTTP has no clipboard.
    dialog.value = { name: "link", code };
  }
}

function stopping({ code, startsAt }: PromoCode): () => Promise<Result<unknown>> {
  return () => {
    // A little early, in case this clock is ahead of the server's.
    const endsAt = new Date(api.clock.now() - 2000).toISOString();
    const body = { code, endsAt, ...(startsAt && startsAt >= endsAt && { startsAt: null }) };
    return api.patch("/v1/admin/campaigns/{id}/promo-codes", {
      path: { id: props.campaign.id },
      body,
    });
  };
}
</script>

<template>
  <PagedTable :pages="pages" :label="t('promo.codes')" :empty="empty">
    <template #head>
      <th>{{ t("orders.promoCode") }}</th>
      <th>{{ t("promo.effect") }}</th>
      <th>{{ t("general.status") }}</th>
      <th class="number">{{ t("promo.uses") }}</th>
      <th>{{ t("general.actions") }}</th>
    </template>
    <template #default="{ row }">
      <td class="wraps"><code>{{ row.code }}</code></td>
      <td class="wraps">
        <p>{{ effectOf(row) }}</p>
        <p class="muted">{{ row.items?.map((key) => itemNameIn(campaign, key)).join(", ") }}</p>
      </td>
      <td>
        <el-tag :type="stateOf(row) === 'active' ? 'success' : 'info'" disable-transitions>{{
          t(`codeState.${stateOf(row)}`)
        }}</el-tag>
        <template v-for="name in ['startsAt', 'endsAt'] as const" :key="name">
          <p v-if="row[name]" class="muted">
            {{ t(`promo.${name}`) }} {{ dateTime(row[name], campaign.timeZone) }}
          </p>
        </template>
      </td>
      <td class="number">
        {{ count(row.uses) }}{{ row.maxUses === null ? "" : ` / ${count(row.maxUses)}` }}
      </td>
      <td>
        <div class="row">
          <el-button link type="primary" @click="copyLink(row)">{{
            t("promo.copyLink")
          }}</el-button>
          <el-button link type="primary" @click="dialog = { name: 'limits', code: row }">{{
            t("promo.limits")
          }}</el-button>
          <el-button
            v-if="!hasEnded(row)"
            link
            type="danger"
            @click="dialog = { name: 'stop', code: row }"
            >{{
              t("promo.stop")
            }}</el-button
          >
        </div>
      </td>
    </template>
  </PagedTable>
  <LimitsDialog
    v-if="dialog?.name === 'limits'"
    :campaign="campaign"
    :code="dialog.code"
    v-on="dialogEvents"
  />
  <ConfirmDialog
    v-else-if="dialog?.name === 'stop'"
    :title="t('promo.stopTitle', { code: dialog.code.code })"
    :warning="t('promo.stopWarning')"
    :action="t('promo.stop')"
    :call="stopping(dialog.code)"
    v-on="dialogEvents"
  />
  <SecretDialog
    v-else-if="dialog"
    :title="t('promo.copyLink')"
    :lead="t('promo.linkLead')"
    :secret="linkWith(dialog.code)"
    @close="dialogEvents.close"
  />
</template>
