<script setup lang="ts">
defineProps<{ choices: { value: string; label: string }[]; chosen: string; isStrong?: boolean }>();
defineEmits<{ choose: [value: string] }>();
</script>

<template>
  <scroll-view scroll-x :show-scrollbar="false">
    <view class="chips" role="tablist">
      <view
        v-for="choice in choices"
        :key="choice.value"
        role="tab"
        class="chip"
        :class="{ chosen: choice.value === chosen, strong: isStrong }"
        :aria-selected="choice.value === chosen"
        @click="$emit('choose', choice.value)"
      >
        {{ choice.label }}
      </view>
    </view>
  </scroll-view>
</template>

<style scoped>
.chips {
  white-space: nowrap;
}

.chip {
  display: inline-block;
  margin-right: 8px;
  padding: 6px 14px;
  border: 1px solid var(--line);
  border-radius: 20px;
  background: var(--paper);
  font-size: 14px;
}

.strong {
  padding: 8px 16px;
  border-radius: 10px;
  font-size: 15px;
  font-weight: 600;
}

.chosen {
  border-color: var(--brand);
  background: var(--brand-tint);
  color: var(--brand);
}

.chosen.strong {
  border-color: var(--ink);
  background: var(--ink);
  color: #fff;
}
</style>
