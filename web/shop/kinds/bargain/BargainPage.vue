<script setup lang="ts">
import type { Item } from "rushgate/client";
import { computed, watch } from "vue";
import NotFoundPage from "../../app/NotFoundPage.vue";
import { useTitle } from "../../app/title.ts";
import BackLink from "../../ui/BackLink.vue";
import LoadState from "../../ui/LoadState.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import { offerShare } from "../../wechat/share.ts";
import BargainProgress from "./BargainProgress.vue";
import FriendActions from "./FriendActions.vue";
import HelpList from "./HelpList.vue";
import { type Invitation, invitationTo } from "./invitation.ts";
import { statusNow, useLiveBargain } from "./live-bargain.ts";
import { say } from "./messages.ts";
import OfferRules from "./OfferRules.vue";
import OwnerActions from "./OwnerActions.vue";
import { explainToOwner, foreseeRefusal } from "./refusals.ts";
import SharePanel from "./SharePanel.vue";

const props = defineProps<{ id: string }>();

const { bargain, offer, problem, refresh } = useLiveBargain(props.id);

const item = computed<Item | undefined>(() =>
  offer.value?.items.find(({ key }) => key === bargain.value?.item),
);
const isOpen = computed<boolean>(() => !!bargain.value && statusNow(bargain.value) === "open");
const obstacle = computed<string | undefined>(() => {
  if (bargain.value && statusNow(bargain.value) === "atLimit")
    return say(bargain.value.isMine ? "bargain.myLimit" : "bargain.theirLimit");
  if (!offer.value || !isOpen.value) return undefined;
  const foreseen = foreseeRefusal(offer.value, bargain.value?.orderNo ? undefined : item.value);
  return foreseen && explainToOwner(foreseen);
});
const invitation = computed<Invitation | undefined>(
  () => bargain.value && offer.value && invitationTo(bargain.value, offer.value, item.value),
);

// An app that shares a page without being told its title takes this one.
useTitle(() => invitation.value?.title);
watch(
  () => JSON.stringify(invitation.value),
  () => invitation.value && offerShare(invitation.value),
);
</script>

<template>
  <div v-if="bargain && offer && invitation" class="stack narrow">
    <BackLink :to="`/campaigns/${offer.id}`">{{ offer.title }}</BackLink>
    <BargainProgress :bargain="bargain" :offer="offer" :item="item">
      <NoticeBox v-if="obstacle" tone="wait" role="status">{{ obstacle }}</NoticeBox>
      <component
        :is="bargain.isMine ? OwnerActions : FriendActions"
        :bargain="bargain"
        :offer="offer"
        :is-open="isOpen"
        :is-blocked="!!obstacle"
        :refresh="refresh"
      />
    </BargainProgress>
    <SharePanel v-if="isOpen && bargain.isMine" :invitation="invitation" />
    <HelpList :bargain="bargain" :offer="offer" />
    <OfferRules :offer="offer" />
  </div>
  <NotFoundPage v-else-if="problem?.code === 'not_found'" />
  <LoadState v-else class="narrow" :problem="problem" @retry="refresh" />
</template>
