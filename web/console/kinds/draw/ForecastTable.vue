<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed, ref } from "vue";
import { isoDate, localDay } from "../../../../src/core/local-day.ts";
import { million } from "../../../../src/kinds/draw/rules/proof.ts";
import { count, money } from "../../../shared/format.ts";
import { locale } from "../../../shared/language.ts";
import { api } from "../../api/client.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { FieldReader } from "../../forms/field-reader.ts";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import DataTable from "../../ui/DataTable.vue";
import { forecast, type Outlook } from "./forecast.ts";
import { oddsText } from "./odds.ts";

const props = defineProps<{ campaign: FullCampaign; odds: Answer<"getOddsInFull"> }>();

const maxDays = 3650;
const { timeZone, closesAt, currency } = props.campaign;
const today = localDay(api.clock.now(), timeZone);
const openingDay = localDay(Date.parse(props.odds.firstDay), "UTC");
const firstDay = Math.max(today, openingDay);
// A draw that closes at midnight has no draws on the day that then begins.
const daysLeft = closesAt ? localDay(Date.parse(closesAt) - 1, timeZone) - firstDay + 1 : 30;
const typed = ref({ drawsPerDay: "1000", days: String(Math.min(Math.max(daysLeft, 1), maxDays)) });

const traffic = computed(() => {
  const fields = new FieldReader();
  const drawsPerDay = fields.whole("drawsPerDay", typed.value.drawsPerDay, 1, 1_000_000_000);
  const days = fields.whole("days", typed.value.days, 1, maxDays);
  return { drawsPerDay, days, errors: fields.errors };
});
const isReadable = computed(() => Object.keys(traffic.value.errors).length === 0);

const rows = computed(() => {
  const prizes = props.campaign.items.map((item) => ({
    ...item,
    oddsPpm: item.oddsPpm ?? 0,
    daily: item.daily ?? null,
    inPool:
      today < openingDay
        ? undefined
        : props.odds.prizes.find((prize) => prize.item === item.key)?.inPool,
  }));
  return forecast(prizes, props.odds.consolation, traffic.value);
});
const sumOf = (part: (row: (typeof rows.value)[number]) => number): number =>
  rows.value.reduce((sum, row) => sum + part(row), 0);

const roughly = (won: number): string => count(Number(won.toFixed(won < 10 ? 2 : 0)));

function endOf({ runsOutOnDay: day }: Outlook): string {
  if (day === null) return t("forecast.lasts");
  if (day === 0) return t("forecast.noneLeft");
  const date = new Date(isoDate(firstDay + day - 1));
  return t("forecast.onDay", {
    day: count(day),
    date: date.toLocaleDateString(locale.value, { dateStyle: "medium", timeZone: "UTC" }),
  });
}
</script>

<template>
  <section class="card">
    <h2>{{ t("forecast.title") }}</h2>
    <el-form class="fields narrow" label-position="top" @submit.prevent>
      <TextField
        v-for="name in ['drawsPerDay', 'days'] as const"
        :key="name"
        v-model="typed[name]"
        :label="t(`forecast.${name}`)"
        :error="traffic.errors[name]"
        inputmode="numeric"
      />
    </el-form>
    <p v-if="isReadable" role="status">
      <strong>{{
        t("forecast.total", {
          expected: money(
            sumOf(({ cost }) => cost),
            currency,
          ),
          most: money(
            sumOf(({ available, price }) => available * price),
            currency,
          ),
        })
      }}</strong>
    </p>
    <p class="muted">{{ t("forecast.lead") }}</p>
  </section>
  <DataTable v-if="isReadable" :label="t('forecast.title')">
    <template #head>
      <th>{{ t("prizes.item") }}</th>
      <th class="number">{{ t("prizes.odds") }}</th>
      <th class="number">{{ t("prizeStock.available") }}</th>
      <th class="number">{{ t("forecast.inPool") }}</th>
      <th class="number">{{ t("forecast.won") }}</th>
      <th class="number">{{ t("forecast.cost") }}</th>
      <th>{{ t("forecast.runsOut") }}</th>
    </template>
    <tr v-for="row in rows" :key="row.key">
      <td class="wraps">
        {{ row.name }}
        <el-tag v-if="row.key === odds.consolation" size="small" disable-transitions>{{
          t("drawRule.consolation")
        }}</el-tag>
      </td>
      <td class="number">{{ oddsText(row.oddsPpm) }}</td>
      <td class="number">{{ count(row.available) }}</td>
      <td class="number">{{ count(row.inPool ?? 0) }}</td>
      <td class="number">{{ roughly(row.won) }}</td>
      <td class="number">{{ money(row.cost, currency) }}</td>
      <td>
        <p>{{ endOf(row) }}</p>
        <p v-if="row.shortDays > 0" class="muted">
          {{ t("forecast.shortDays", { days: count(row.shortDays) }) }}
        </p>
      </td>
    </tr>
    <tr class="muted">
      <td>{{ t("draws.noPrize") }}</td>
      <td class="number">{{ oddsText(million - sumOf(({ oddsPpm }) => oddsPpm)) }}</td>
      <td colspan="5" />
    </tr>
  </DataTable>
</template>
