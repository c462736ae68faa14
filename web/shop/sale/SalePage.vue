<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";
import { useRouter } from "vue-router";
import { money } from "../../shared/format.ts";
import PictureGallery from "../catalogue/PictureGallery.vue";
import { t } from "../messages/translate.ts";
import ActionBar from "../ui/ActionBar.vue";
import ActionButton from "../ui/ActionButton.vue";
import BackLink from "../ui/BackLink.vue";
import { keepDraft } from "./draft.ts";
import ItemPicker from "./ItemPicker.vue";
import SaleHeading from "./SaleHeading.vue";
import SaleNotice from "./SaleNotice.vue";
import SaleTerms from "./SaleTerms.vue";
import { useSaleState } from "./sale-state.ts";
import { totalOf } from "./selection.ts";

const props = defineProps<{ campaign: Campaign }>();

const router = useRouter();
const sale = useSaleState(() => props.campaign);
const { draft, purchase, phase, items, lines, shortLine } = sale;

/** The checkout can be filled in whenever buying may yet become possible. */
const button = computed<{ label: string; isBlocked?: true }>(() => {
  if (purchase.progress.value) return { label: t("checkout.inLine"), isBlocked: true };
  if (purchase.isUnanswered.value) return { label: t("checkout.check") };
  if (phase.value === "ended") return { label: t("phase.ended"), isBlocked: true };
  if (shortLine.value?.code === "sold_out") return { label: t("stock.sold_out"), isBlocked: true };
  if (lines.value.length === 0) return { label: t("sale.nothingChosen"), isBlocked: true };
  return { label: t(phase.value === "open" && !shortLine.value ? "sale.buy" : "sale.prepare") };
});

function checkOut(): void {
  keepDraft(props.campaign.id, draft);
  void router.push(`/campaigns/${props.campaign.id}/checkout`);
}
</script>

<template>
  <div class="stack">
    <BackLink to="/">{{ t("nav.allSales") }}</BackLink>
    <div class="sale stack">
      <PictureGallery :pictures="campaign.pictures" :title="campaign.title" />
      <div class="offer stack">
        <SaleHeading :campaign="campaign" :items="items" :lines="lines" />
        <ItemPicker v-model="draft.lines" :campaign="campaign" :items="items" />
        <ActionBar :total="money(totalOf(lines), campaign.currency)">
          <template #notice><SaleNotice :sale="sale" /></template>
          <ActionButton primary :blocked="button.isBlocked" @press="checkOut">
            {{ button.label }}
          </ActionButton>
        </ActionBar>
      </div>
      <SaleTerms :campaign="campaign" />
    </div>
  </div>
</template>

<style scoped>
@media (min-width: 760px) {
  .sale {
    grid-template-rows: auto 1fr;
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    gap: 12px 20px;
    align-items: start;
  }

  .offer {
    grid-row: span 2;
  }
}
</style>
