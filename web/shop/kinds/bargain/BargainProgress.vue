<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { computed } from "vue";
import { count, money } from "../../../shared/format.ts";
import { t } from "../../messages/translate.ts";
import { price } from "../../messages/wording.ts";
import PriceNote from "../../pricing/PriceNote.vue";
import CountDown from "../../ui/CountDown.vue";
import PictureFrame from "../../ui/PictureFrame.vue";
import StatusTag from "../../ui/StatusTag.vue";
import { type SeenBargain, type ShownStatus, statusNow, statusTones } from "./live-bargain.ts";
import { say } from "./messages.ts";

const props = defineProps<{ bargain: SeenBargain; offer: Campaign; item?: Item }>();

const status = computed<ShownStatus>(() => statusNow(props.bargain));
const title = computed<string>(() => {
  if (props.bargain.isMine) return say("bargain.mine");
  const name = props.bargain.name ?? say("bargain.someone");
  return say(status.value === "open" ? "bargain.theirs" : "bargain.whose", { name });
});
</script>

<template>
  <section class="card stack">
    <div class="spread line">
      <StatusTag :tone="statusTones[status]">{{ say(`status.${status}`) }}</StatusTag>
      <CountDown v-if="status === 'open'" :label="t('time.closesIn')" :until="bargain.expiresAt" />
    </div>
    <h1>{{ title }}</h1>
    <div class="spread">
      <PictureFrame :id="item?.picture ?? offer.pictures[0]" class="thumb" square />
      <div class="item">
        <p>{{ item?.name ?? offer.title }}</p>
        <p class="price">
          <span class="unseen">{{ say("bargain.price") }}</span>
          <strong>{{ price(bargain.price, offer.currency) }}</strong>
          <s v-if="bargain.cutsMade > 0" class="muted">
            <span class="unseen">{{ say("offer.startPrice") }}</span>
            {{ money(bargain.startPrice, offer.currency) }}
          </s>
        </p>
        <PriceNote :terms="offer" />
      </div>
    </div>
    <!-- It counts helps and not money, which a steep curve would make look almost done. -->
    <VanProgress
      :percentage="(100 * bargain.cutsMade) / bargain.cuts"
      :show-pivot="false"
      :stroke-width="10"
      color="var(--brand)"
      track-color="var(--line)"
      aria-hidden="true"
    />
    <p class="spread muted">
      <span>{{
        say("bargain.progress", { made: count(bargain.cutsMade), cuts: count(bargain.cuts) })
      }}</span>
      <span>{{
        say("bargain.cutSoFar", {
          amount: money(bargain.startPrice - bargain.price, offer.currency),
        })
      }}</span>
    </p>
    <p class="needed" :class="{ unseen: status !== 'open' }" aria-live="polite">
      {{
        status === "open"
          ? say("bargain.needed", {
              n: bargain.cuts - bargain.cutsMade,
              floor: money(bargain.floorPrice, offer.currency),
            })
          : say(`status.${status}`)
      }}
    </p>
    <slot />
  </section>
</template>

<style scoped>
.line {
  font-size: 14px;
}

.thumb {
  flex: none;
  width: 88px;
  border-radius: 10px;
}

.item {
  flex: 1;
}

.price {
  display: flex;
  flex-wrap: wrap;
  gap: 0 8px;
  align-items: baseline;
}

.price strong {
  color: var(--brand);
  font-size: 28px;
  line-height: 1.2;
}

.needed {
  font-size: 17px;
  font-weight: 600;
  text-align: center;
}
</style>
