<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed } from "vue";
import { RouterLink } from "vue-router";
import { language } from "../../shared/language.ts";
import { api } from "../api/client.ts";
import { useLoad } from "../api/use-load.ts";
import { kindOfOrder } from "../campaigns/kinds.ts";
import { t } from "../messages/translate.ts";
import PersonLink from "../people/PersonLink.vue";
import { exactTime } from "../ui/times.ts";
import { sayOf } from "./statuses.ts";

const props = defineProps<{ order: Answer<"getOrder"> }>();
const campaign = useLoad(() =>
  api.get("/v1/admin/campaigns/{id}", { path: { id: props.order.campaignId } }),
);

const address = computed<string | null>(() => {
  if (!props.order.address) return null;
  const { recipient, phone, street, district, city, region, country, postalCode } =
    props.order.address;
  const parts = [street, district, city, region, country].filter(Boolean);
  // Chinese addresses run from the largest place to the smallest.
  const place = language.value === "zh-CN" ? parts.reverse().join(" ") : parts.join(", ");
  return [recipient, phone, place, postalCode].filter(Boolean).join("\n");
});

const facts = computed(() => {
  const { contact, note, trackingNumber, holdUntil } = props.order;
  const { carrier, promoCode, metadata = {} } = props.order;
  const ownIds = Object.entries(metadata).map(([name, value]) => `${name}: ${value}`);
  const own = kindOfOrder(props.order)?.orders;
  const holdLabel = own?.holdLabel?.(props.order) ?? "orders.holdUntil";
  return [
    ...(own?.facts?.(props.order) ?? []),
    { label: t("orders.contact"), value: contact },
    { label: t("orders.address"), value: address.value },
    { label: t("orders.note"), value: note },
    { label: t("orders.promoCode"), value: promoCode },
    { label: t("orders.metadata"), value: ownIds.join("\n") },
    { label: t("orders.carrier"), value: carrier },
    { label: t("orders.trackingNumber"), value: trackingNumber },
    { label: t(holdLabel), value: holdUntil && exactTime(holdUntil) },
  ].filter(({ value }) => value);
});
</script>

<template>
  <section class="card">
    <h2>{{ t("orders.details") }}</h2>
    <dl class="facts">
      <dt>{{ t("campaigns.campaign") }}</dt>
      <dd>
        <RouterLink :to="`/campaigns/${order.campaignId}`">{{
          campaign.data?.title ?? order.campaignId
        }}</RouterLink>
      </dd>
      <dt>{{ sayOf(order, "orders.buyer") }}</dt>
      <dd>
        <PersonLink :user-id="order.userId" />
      </dd>
      <template v-if="order.entryId">
        <dt>{{ t("entries.origin") }}</dt>
        <dd>
          <RouterLink
            :to="{ path: `/campaigns/${order.campaignId}/lists`, query: { user: order.userId } }"
          >
            {{ t("entries.isOffer") }}
          </RouterLink>
        </dd>
      </template>
      <template v-for="{ label, value } in facts" :key="label">
        <dt>{{ label }}</dt>
        <dd class="typed">{{ value }}</dd>
      </template>
    </dl>
  </section>
</template>
