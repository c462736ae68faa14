<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed } from "vue";
import { language } from "../../shared/language.ts";
import { t } from "../messages/translate.ts";
import FactList from "../ui/FactList.vue";

const props = defineProps<{ order: Order }>();

function writeAddress(address: NonNullable<Order["address"]>): string {
  const { recipient, phone, country, region, city, district, street, postalCode } = address;
  const place =
    language.value === "en"
      ? [street, district, city, region, postalCode, country].filter(Boolean).join(", ")
      : [country, region, city, district, street, postalCode].filter(Boolean).join(" ");
  return `${recipient} · ${phone}\n${place}`;
}

const facts = computed<[string, string | null][]>(() => {
  const { no, carrier, trackingNumber, address, note } = props.order;
  return [
    [t("order.number"), no],
    [t("order.carrier"), carrier ?? null],
    [t("order.tracking"), trackingNumber],
    [t("address.title"), address && writeAddress(address)],
    [t("order.note"), note],
  ];
});
</script>

<template>
  <section class="card stack">
    <h2>{{ t("order.details") }}</h2>
    <FactList :facts="facts" long />
  </section>
</template>
