<script setup lang="ts">
import type { Answer, Campaign } from "rushgate/client";
import { computed, shallowRef, watch } from "vue";
import { dateTime } from "../../shared/format.ts";
import { client } from "../app/client.ts";
import { userId } from "../app/session.ts";
import NoticeBox from "../ui/NoticeBox.vue";
import { say } from "./messages.ts";

const props = defineProps<{ terms: NonNullable<Campaign["eligibility"]>; timeZone: string }>();
const emit = defineEmits<{ barred: [isBarred: boolean] }>();

const me = shallowRef<Answer<"getMe">>();
if (userId.value !== null) {
  void client.get("/v1/me").then((result) => {
    if (result.ok) me.value = result.data;
  });
}

const standing = computed<"signIn" | "yes" | "no" | undefined>(() => {
  if (userId.value === null) return "signIn";
  const [person, { tags, minLevel = Number.NEGATIVE_INFINITY }] = [me.value, props.terms];
  if (!person) return undefined;
  const hasTag = tags?.some((tag) => person.tags.includes(tag)) ?? true;
  return hasTag && person.level >= minLevel ? "yes" : "no";
});
watch(standing, (latest) => emit("barred", latest === "no"), { immediate: true });
</script>

<template>
  <NoticeBox :tone="standing === 'no' ? 'wait' : 'info'">
    {{
      terms.until
        ? say("presale.until", { time: dateTime(terms.until, timeZone) })
        : say("presale.always")
    }}
    {{ standing && say(`presale.${standing}`) }}
  </NoticeBox>
</template>
