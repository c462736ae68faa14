<script setup lang="ts">
import ActionButton from "../ui/ActionButton.vue";
import { openSignIn } from "../ui/navigation.ts";
import { words } from "../words/language.ts";
</script>

<template>
  <view class="empty stack">
    <view>{{ words.signedOut }}</view>
    <ActionButton :label="words.signIn" @press="openSignIn" />
  </view>
</template>
