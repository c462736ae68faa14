<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { type FunctionalComponent, h } from "vue";
import { RouterLink } from "vue-router";
import { count, money } from "../../shared/format.ts";
import BargainTable from "../kinds/bargain/BargainTable.vue";
import DrawTable from "../kinds/draw/DrawTable.vue";
import GrantTable from "../kinds/draw/GrantTable.vue";
import { t } from "../messages/translate.ts";
import OrderLink from "../orders/OrderLink.vue";
import OrderTag from "../orders/OrderTag.vue";
import DataTable from "../ui/DataTable.vue";
import { exactTime } from "../ui/times.ts";

type Person = Answer<"getPerson">;

const props = defineProps<{ person: Person }>();

const campaignOf = (id: string): Person["campaigns"][number] | undefined =>
  props.person.campaigns.find((campaign) => campaign.id === id);
const currencyOf = (id: string): string => campaignOf(id)?.currency ?? "";

const CampaignLink: FunctionalComponent<{ id: string }> = ({ id }) =>
  h(RouterLink, { to: `/campaigns/${id}` }, () => campaignOf(id)?.title);
CampaignLink.props = ["id"];

function itemName(key: string, campaignId: string): string {
  return campaignOf(campaignId)?.items.find((item) => item.key === key)?.name ?? key;
}
</script>

<template>
  <section v-if="person.orders.length > 0">
    <h2>{{ t("section.orders") }}</h2>
    <DataTable :label="t('section.orders')">
      <template #head>
        <th>{{ t("campaigns.campaign") }}</th>
        <th>{{ t("tab.items") }}</th>
        <th>{{ t("general.status") }}</th>
        <th class="number">{{ t("orders.amount") }}</th>
        <th>{{ t("orders.order") }}</th>
      </template>
      <tr v-for="order in person.orders" :key="order.no">
        <td class="wraps">
          <CampaignLink :id="order.campaignId" />
          <p class="muted">{{ exactTime(order.createdAt) }}</p>
        </td>
        <td class="wraps">
          <p v-for="line in order.lines" :key="line.item">{{ line.name }} × {{ line.quantity }}</p>
          <p v-if="order.prize?.isGift" class="muted">{{ t("gift.given") }}</p>
        </td>
        <td><OrderTag :order="order" /></td>
        <td class="number">{{ order.prize ? "—" : money(order.amount, order.currency) }}</td>
        <td><OrderLink :no="order.no" /></td>
      </tr>
    </DataTable>
  </section>
  <section v-if="person.bargains.length > 0">
    <h2>{{ t("tab.bargains") }}</h2>
    <BargainTable
      v-slot="{ row }"
      :bargains="person.bargains"
      :heading="t('campaigns.campaign')"
      :currency-of="currencyOf"
      :item-name="itemName"
    >
      <CampaignLink :id="row.campaignId" />
    </BargainTable>
  </section>
  <section v-if="person.helps.length > 0">
    <h2>{{ t("people.helps") }}</h2>
    <DataTable :label="t('people.helps')">
      <template #head>
        <th>{{ t("campaigns.campaign") }}</th>
        <th>{{ t("kind.bargain") }}</th>
        <th class="number">{{ t("people.cut") }}</th>
      </template>
      <tr v-for="help in person.helps" :key="help.bargainId">
        <td class="wraps">
          <CampaignLink :id="help.campaignId" />
          <p class="muted">{{ exactTime(help.at) }}</p>
        </td>
        <td>
          <a :href="`/bargains/${help.bargainId}`" target="_blank" rel="noopener"
            ><code>{{ help.bargainId }}</code></a
          >
        </td>
        <td v-if="help.isVoid" class="number">
          <el-tag type="danger" disable-transitions>{{ t("people.void") }}</el-tag>
          <p class="muted">{{ t("people.voidNote") }}</p>
        </td>
        <td v-else class="number">{{ money(help.cut, currencyOf(help.campaignId)) }}</td>
      </tr>
    </DataTable>
  </section>
  <section v-if="person.chances.length > 0">
    <h2>{{ t("tab.chances") }}</h2>
    <DataTable :label="t('tab.chances')">
      <template #head>
        <th>{{ t("campaigns.campaign") }}</th>
        <th class="number">{{ t("chances.left") }}</th>
        <th class="number">{{ t("chances.ofWhichGranted") }}</th>
        <th class="number">{{ t("chances.draws") }}</th>
        <th class="number">{{ t("chances.wins") }}</th>
      </template>
      <tr v-for="row in person.chances" :key="row.campaignId">
        <td class="wraps"><CampaignLink :id="row.campaignId" /></td>
        <td class="number">
          {{ row.chancesLeft === null ? t("chances.unlimited") : count(row.chancesLeft) }}
        </td>
        <td class="number">{{ count(row.granted) }}</td>
        <td class="number">{{ count(row.draws) }}</td>
        <td class="number">{{ count(row.wins) }}</td>
      </tr>
    </DataTable>
  </section>
  <section v-if="person.draws.length > 0">
    <h2>{{ t("tab.draws") }}</h2>
    <DrawTable
      v-slot="{ row }"
      :draws="person.draws"
      :heading="t('campaigns.campaign')"
      :prize-name="itemName"
    >
      <CampaignLink :id="row.campaignId" />
    </DrawTable>
  </section>
  <section v-if="person.grants.length > 0">
    <h2>{{ t("chances.grants") }}</h2>
    <GrantTable v-slot="{ row }" :grants="person.grants" :heading="t('campaigns.campaign')">
      <CampaignLink :id="row.campaignId" />
    </GrantTable>
  </section>
</template>
