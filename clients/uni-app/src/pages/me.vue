<script setup lang="ts">
import type { Answer, Problem } from "rushgate/client";
import { shallowRef } from "vue";
import SignedOut from "../account/SignedOut.vue";
import { client, userId } from "../session/client.ts";
import { signOut } from "../session/sign-in.ts";
import ActionButton from "../ui/ActionButton.vue";
import ChipRow from "../ui/ChipRow.vue";
import { confirm } from "../ui/dialogs.ts";
import LoadState from "../ui/LoadState.vue";
import { usePage } from "../ui/page.ts";
import { money } from "../words/format.ts";
import { chooseLanguage, language, words } from "../words/language.ts";

const languages = [
  { value: "zh-CN", label: "中文" },
  { value: "en", label: "English" },
];

const { whileShown } = usePage("me");
const me = shallowRef<Answer<"getMe"> & Answer<"getMyEarnings">>();
const problem = shallowRef<Problem>();

async function load(): Promise<void> {
  problem.value = undefined;
  if (userId.value === null) return;
  const [who, earned] = await Promise.all([client.get("/v1/me"), client.get("/v1/earnings")]);
  if (!who.ok) problem.value = who.problem;
  else if (!earned.ok) problem.value = earned.problem;
  else me.value = { ...who.data, ...earned.data };
}
whileShown([userId], load);

async function leave(): Promise<void> {
  let question = words.value.confirmSignOut;
  while ((await confirm(question)) && !(await signOut())) question = words.value.retrySignOut;
}
</script>

<template>
  <view class="screen stack">
    <SignedOut v-if="userId === null" />
    <template v-else-if="me && me.userId === userId">
      <view class="card stack">
        <view class="heading">{{ me.name ?? me.contact ?? words.worker }}</view>
        <text class="muted" selectable user-select>{{ me.userId }}</text>
        <view>
          <text class="tag info">{{ words.level(me.level) }}</text>
          <text v-for="tag in me.tags" :key="tag" class="tag">{{ tag }}</text>
        </view>
      </view>
      <view class="card stack">
        <view class="heading">{{ words.earnings }}</view>
        <view v-for="board in me.boards" :key="board.campaignId" class="spread">
          <view>
            <view>{{ board.title }}</view>
            <view class="muted">{{ words.approvedTasks(board.tasks) }}</view>
          </view>
          <view class="reward">{{ money(board.amount, board.currency) }}</view>
        </view>
        <view v-if="me.boards.length === 0" class="muted">{{ words.noEarnings }}</view>
      </view>
    </template>
    <LoadState v-else :problem="problem" @retry="load" />
    <view class="card stack">
      <view class="heading">{{ words.language }}</view>
      <ChipRow
        :choices="languages"
        :chosen="language"
        @choose="chooseLanguage($event === 'en' ? 'en' : 'zh-CN')"
      />
    </view>
    <ActionButton v-if="userId !== null" :label="words.signOut" is-quiet @press="leave" />
  </view>
</template>
