<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed, useTemplateRef, watchPostEffect } from "vue";
import { locale } from "../../shared/language.ts";
import { now } from "../app/clock.ts";
import { t } from "../messages/translate.ts";
import CountDown from "../ui/CountDown.vue";
import { roundsOf } from "./rounds.ts";

const props = defineProps<{ campaign: Campaign }>();

const strip = useTemplateRef<HTMLElement>("strip");

const rounds = computed(() =>
  roundsOf(props.campaign).map(({ opensAt, closesAt }) => {
    const { timeZone } = props.campaign;
    const write = (parts: Intl.DateTimeFormatOptions): string =>
      new Date(opensAt).toLocaleString(locale.value, { ...parts, timeZone });
    return {
      opensAt,
      span: [Date.parse(opensAt), Date.parse(closesAt)] as const,
      day: write({ month: "short", day: "numeric", timeZoneName: "short" }),
      time: write({ hour: "numeric", minute: "2-digit" }),
    };
  }),
);
const opened = computed<number>(
  () => rounds.value.filter(({ span }) => span[0] <= now.value).length,
);
const ended = computed<number>(
  () => rounds.value.filter(({ span }) => span[1] <= now.value).length,
);
const next = computed(() => rounds.value[opened.value]);

function stageOf(at: number): "ended" | "on" | "next" | "coming" {
  if (at < opened.value) return at < ended.value ? "ended" : "on";
  return at === opened.value ? "next" : "coming";
}

watchPostEffect(() => {
  const previous = strip.value?.children[ended.value - 1] as HTMLElement | undefined;
  strip.value?.scrollTo({ left: previous?.offsetLeft ?? 0 });
});
</script>

<template>
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. -->
  <ol ref="strip" tabindex="0" :aria-label="t('round.label')">
    <li
      v-for="({ opensAt, day, time }, at) in rounds"
      :key="opensAt"
      :class="stageOf(at)"
      :aria-current="at === ended ? 'time' : undefined"
    >
      <span>{{ day }}</span>
      <strong>{{ time }}</strong>
      <span>{{ t(`round.${stageOf(at)}`) }}</span>
    </li>
  </ol>
  <CountDown
    v-if="next && opened > ended"
    class="muted"
    :label="t('round.nextIn')"
    :until="next.opensAt"
  />
</template>

<style scoped>
ol {
  position: relative;
  display: flex;
  gap: 6px;
  overflow-x: auto;
}

li {
  display: grid;
  flex: 1 0 auto;
  min-width: 27%;
  padding: 6px 8px;
  border-radius: 10px;
  background: var(--page);
  font-size: 12px;
  line-height: 1.35;
  text-align: center;
}

strong {
  font-size: 16px;
}

.ended {
  color: var(--muted);
}

.on {
  background: var(--brand);
  color: var(--paper);
}

.next {
  background: var(--info-tint);
  color: var(--info);
}
</style>
