<script setup lang="ts">
import type { Campaign, Draw } from "rushgate/client";
import { computed } from "vue";
import { coloursOf } from "../../ui/tone.ts";
import { say } from "./messages.ts";
import PrizeDescription from "./PrizeDescription.vue";
import { prizeName } from "./wording.ts";

const props = defineProps<{ draw: Draw; campaign: Campaign }>();

const nextSteps = { goods: "prize.claim", code: "prize.view", webhook: "prize.view" } as const;
const nextStep = computed<string>(() => {
  const item = props.campaign.items.find(({ key }) => key === props.draw.prize);
  return say(nextSteps[item?.delivery ?? "goods"]);
});
</script>

<template>
  <div class="result" :style="coloursOf(draw.prize === null ? 'plain' : 'good')">
    <p class="headline">
      {{
        draw.prize === null
          ? say("draw.lost")
          : say("draw.won", { name: prizeName(campaign, draw.prize) })
      }}
    </p>
    <PrizeDescription :campaign="campaign" :prize="draw.prize" />
    <p v-if="draw.downgrade">
      {{ say(`draw.${draw.downgrade}`, { name: prizeName(campaign, draw.rolled) }) }}
    </p>
    <RouterLink v-if="draw.orderNo" class="link" :to="`/orders/${draw.orderNo}`">{{
      nextStep
    }}</RouterLink>
  </div>
</template>

<style scoped>
.result {
  display: grid;
  gap: 4px;
  justify-items: center;
  padding: 12px;
  border-radius: 10px;
  text-align: center;
}

.headline {
  font-size: 18px;
  font-weight: 700;
}
</style>
