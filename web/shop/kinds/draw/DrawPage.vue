<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";
import { useRouter } from "vue-router";
import { userId } from "../../app/session.ts";
import { signInAndReturnTo } from "../../app/sign-in-path.ts";
import { useTitle } from "../../app/title.ts";
import PictureGallery from "../../catalogue/PictureGallery.vue";
import { whyShut } from "../../catalogue/shut.ts";
import { sumStock } from "../../catalogue/stock.ts";
import { t } from "../../messages/translate.ts";
import BackLink from "../../ui/BackLink.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import DrawPhase from "./DrawPhase.vue";
import DrawResult from "./DrawResult.vue";
import { useDrawing } from "./drawing.ts";
import { useLivePool } from "./live-pool.ts";
import MyPrizes from "./MyPrizes.vue";
import { say } from "./messages.ts";
import PrizeGrid from "./PrizeGrid.vue";
import RecentWinners from "./RecentWinners.vue";
import { type Square, squareOf, squaresOf } from "./squares.ts";
import { explainToEntrant } from "./wording.ts";

const props = defineProps<{ campaign: Campaign }>();

useTitle(() => props.campaign.title);

const router = useRouter();
const path = `/campaigns/${props.campaign.id}`;
const squares = computed<Square[]>(() => squaresOf(props.campaign.items.map(({ key }) => key)));
const { lit, progress, result, refusal, isUnanswered, chancesLeft, draw } = useDrawing(
  props.campaign.id,
  (drawn) => squareOf(squares.value, drawn),
);

const pool = useLivePool(props.campaign.id);
const shut = computed(() => whyShut(props.campaign));
const isTurning = computed<boolean>(() => progress.value !== undefined);
// An unanswered draw may have spent the last chance, so the button stays enabled to fetch its result.
const isBlocked = computed<boolean>(
  () => isTurning.value || (!isUnanswered.value && (!!shut.value || chancesLeft.value === 0)),
);
const label = computed<string>(() => {
  if (userId.value === null) return say("draw.signIn");
  return say(isTurning.value ? "draw.turning" : isUnanswered.value ? "draw.resume" : "draw.go");
});
const notice = computed<string | undefined>(() => {
  if (progress.value === "pass_required") return t("access.inRoom");
  if (isTurning.value) return progress.value === "pending" ? say("draw.inLine") : undefined;
  if (isUnanswered.value) return say("draw.unanswered");
  const code = shut.value ?? refusal.value?.code;
  if (code) return explainToEntrant({ code });
  return pool.value?.today === 0 && pool.value.inAll > 0 ? say("draw.noneToday") : undefined;
});

function press(): void {
  if (isBlocked.value) return;
  void (userId.value === null ? router.push(signInAndReturnTo(path)) : draw());
}
</script>

<template>
  <div class="stack">
    <BackLink to="/">{{ t("nav.allSales") }}</BackLink>
    <div class="stack two-columns">
      <section class="card stack">
        <DrawPhase :campaign="campaign" :stock="sumStock(campaign.items)" />
        <h1>{{ campaign.title }}</h1>
        <PrizeGrid
          :squares="squares"
          :items="campaign.items"
          :lit="lit"
          :won="result?.prize"
          :label="label"
          :is-blocked="isBlocked"
          @press="press"
        />
        <div class="stack" role="status">
          <DrawResult v-if="result" :draw="result" :campaign="campaign" />
          <NoticeBox v-if="notice" tone="wait">{{ notice }}</NoticeBox>
          <p v-if="chancesLeft !== undefined && !shut" class="chances">
            {{
              chancesLeft === null ? say("draw.unlimited") : say("draw.chances", { n: chancesLeft })
            }}
          </p>
        </div>
        <p class="spread">
          <span class="muted">{{ say("draw.notOdds") }}</span>
          <RouterLink class="link rules" :to="`${path}/rules`">{{ say("draw.rules") }}</RouterLink>
        </p>
      </section>
      <div class="stack">
        <MyPrizes
          v-if="userId"
          :campaign-id="campaign.id"
          :is-frozen="isTurning"
          :won-no="result?.orderNo"
        />
        <PictureGallery
          v-if="campaign.pictures.length > 0"
          :pictures="campaign.pictures"
          :title="campaign.title"
        />
        <p v-if="campaign.description" class="card typed">{{ campaign.description }}</p>
        <RecentWinners :campaign="campaign" :is-frozen="isTurning" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.chances {
  font-weight: 600;
  text-align: center;
}

.rules {
  flex: none;
}

@media (min-width: 760px) {
  .two-columns {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
