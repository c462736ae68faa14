<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { money } from "../../../shared/format.ts";
import { useTitle } from "../../app/title.ts";
import PictureGallery from "../../catalogue/PictureGallery.vue";
import ChangeNotice from "../../checkout/ChangeNotice.vue";
import CheckoutButton from "../../checkout/CheckoutButton.vue";
import { choiceIn } from "../../checkout/choice.ts";
import { keepDraft, useDraft } from "../../checkout/draft.ts";
import ItemPicker from "../../checkout/ItemPicker.vue";
import SaleHeading from "../../checkout/SaleHeading.vue";
import SaleNotice from "../../checkout/SaleNotice.vue";
import SaleTerms from "../../checkout/SaleTerms.vue";
import { useSaleState } from "../../checkout/sale-state.ts";
import CodeField from "../../codes/CodeField.vue";
import ListPanels from "../../lists/ListPanels.vue";
import WaitButton from "../../lists/WaitButton.vue";
import { t } from "../../messages/translate.ts";
import ActionBar from "../../ui/ActionBar.vue";
import BackLink from "../../ui/BackLink.vue";
import FieldGroup from "../../ui/FieldGroup.vue";

const props = defineProps<{ campaign: Campaign }>();

useTitle(() => props.campaign.title);

const draft = useDraft(props.campaign);
const sale = useSaleState(
  () => props.campaign,
  choiceIn(draft, () => props.campaign),
);
const { items, lines, cost, phase } = sale;
</script>

<template>
  <div class="stack">
    <BackLink to="/">{{ t("nav.allSales") }}</BackLink>
    <div class="stack two-columns">
      <PictureGallery :pictures="campaign.pictures" :title="campaign.title" />
      <div class="stack tall">
        <SaleHeading :campaign="campaign" :items="items" :lines="lines" />
        <ListPanels :campaign="campaign" />
        <FieldGroup v-if="phase !== 'ended'" :locked="sale.isLocked.value">
          <CodeField :campaign="campaign" :lines="lines" />
          <ItemPicker v-model="draft.lines" :campaign="campaign" :items="items" />
        </FieldGroup>
        <ActionBar :total="phase === 'ended' ? '–' : money(cost.amount, campaign.currency)">
          <template #notice>
            <ChangeNotice :sale="sale" />
            <SaleNotice :sale="sale" />
            <WaitButton v-if="lines.length > 1" :sale="sale" />
          </template>
          <CheckoutButton
            :sale="sale"
            :when-empty="t('sale.nothingChosen')"
            @leave="keepDraft(campaign.id, draft)"
          />
        </ActionBar>
      </div>
      <SaleTerms :campaign="campaign" />
    </div>
  </div>
</template>
