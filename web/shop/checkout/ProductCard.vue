<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { computed, shallowRef, useId, watch } from "vue";
import { describeItem, describeLater } from "../catalogue/rounds.ts";
import { describeStock, shortageOf, sumStock } from "../catalogue/stock.ts";
import { hasWaitlist, isBeforeDraw } from "../lists/stages.ts";
import { t } from "../messages/translate.ts";
import PictureFrame from "../ui/PictureFrame.vue";
import ItemPrice from "./ItemPrice.vue";
import ItemRow from "./ItemRow.vue";
import { roomUnderLimits, withinLimits } from "./limits.ts";
import { cheapestOf, type Line, quantityOf } from "./selection.ts";
import { matching, optionsOf, type Picks, type Product, picksOf, withPick } from "./variants.ts";

const props = defineProps<{
  campaign: Campaign;
  product: Product;
  variants: readonly Item[];
  oneOnly: boolean;
}>();
const lines = defineModel<Line[]>({ required: true });

const id = useId();
const options = computed(() => optionsOf(props.variants));
const offered = computed<Item[]>(() =>
  props.variants.filter((variant) => shortageOf(variant) !== "sold_out"),
);
/** What is gone can be waited for. */
const choosable = computed<readonly Item[]>(() =>
  hasWaitlist(props.campaign) ? props.variants : offered.value,
);
const isOneLine = computed<boolean>(() => props.oneOnly || isBeforeDraw(props.campaign));
const chosen = computed<Item[]>(() =>
  props.variants.filter(({ key }) => quantityOf(lines.value, key) > 0),
);

const picks = shallowRef<Picks>(chosen.value[0] ? picksOf(chosen.value[0]) : new Map());
const variantOf = (given: Picks): Item | undefined =>
  given.size === options.value.size ? matching(props.variants, given)[0] : undefined;
const current = computed<Item | undefined>(() => variantOf(picks.value));

const candidates = computed<readonly Item[]>(() => {
  const found = matching(props.variants, picks.value);
  return found.length > 0 ? found : props.variants;
});
const cheapest = computed(() => cheapestOf(candidates.value) as Item);
const picture = computed(() => [...candidates.value, ...props.variants].find((one) => one.picture));
const stock = computed<string>(
  () =>
    (!offered.value.some((one) => candidates.value.includes(one)) &&
      candidates.value.map((one) => describeLater(props.campaign, one)).find(Boolean)) ||
    describeStock(sumStock(candidates.value)),
);
const listed = computed<Item[]>(() =>
  props.variants.filter((one) => one === current.value || chosen.value.includes(one)),
);
const mayAdd = computed<boolean>(
  () =>
    !isOneLine.value &&
    chosen.value.some((one) => one === current.value) &&
    offered.value.some(
      (one) => !chosen.value.includes(one) && roomUnderLimits(props.campaign, one, lines.value) > 0,
    ),
);

const isOffered = (
  wanted: Iterable<[string, string]>,
  among: readonly Item[] = offered.value,
): boolean => matching(among, new Map(wanted)).length > 0;

/** The picks stand for one variant in the order, so changing them replaces it. */
function pick(name: string, value: string): void {
  const before = current.value?.key;
  const own = lines.value.filter(({ item }) => item === before);
  picks.value = withPick(choosable.value, picks.value, name, value);
  const after = current.value;
  const others = lines.value.filter((line) => !own.includes(line));
  if (!after || quantityOf(others, after.key) > 0) {
    lines.value = others;
    return;
  }
  const moved = own.map((line) => ({ ...line, item: after.key }));
  const kept = isOneLine.value ? [] : others;
  const fitted = withinLimits(props.campaign, [...kept, ...moved]);
  lines.value =
    fitted.length > kept.length
      ? fitted
      : withinLimits(props.campaign, [...kept, { item: after.key, quantity: 1 }]);
}

// Where only one thing can be had, choosing another leaves nothing picked here.
watch(chosen, (latest) => {
  if (isOneLine.value && latest.length === 0 && current.value) picks.value = new Map();
});
</script>

<template>
  <div class="head">
    <PictureFrame v-if="picture" :id="picture.picture" class="thumb" square />
    <div class="summary">
      <h3>{{ product.name }}</h3>
      <p v-if="product.description" class="muted typed">{{ product.description }}</p>
      <ItemPrice
        :item="cheapest"
        :campaign="campaign"
        :is-lowest="candidates.some(({ price }) => price !== cheapest.price)"
      />
      <p class="muted">
        {{ stock }}
        <template v-if="product.perUserLimit">
          · {{ t("sale.limit", { n: product.perUserLimit }) }}
        </template>
      </p>
    </div>
  </div>
  <div
    v-for="([ name, values ], at) in options"
    :key="name"
    class="values"
    role="radiogroup"
    :aria-label="[product.name, name].filter(Boolean).join(' · ')"
  >
    <span v-if="name" class="muted name">{{ name }}</span>
    <label
      v-for="value in values"
      :key="value"
      :class="{ picked: picks.get(name) === value, gone: !isOffered([...picks, [name, value]]) }"
    >
      <input
        type="radio"
        :name="`${id}-${at}`"
        :checked="picks.get(name) === value"
        :disabled="!isOffered([[name, value]], choosable)"
        @change="pick(name, value)"
      >
      {{ value }}
      <span v-if="!isOffered([...picks, [name, value]])" class="unseen">
        {{ t("sale.unavailable") }}
      </span>
    </label>
  </div>
  <p v-if="current?.description" class="muted typed">{{ current.description }}</p>
  <template v-if="!oneOnly">
    <ItemRow
      v-for="item in listed"
      :key="item.key"
      v-model="lines"
      :campaign="campaign"
      :item="item"
    >
      <p class="summary">
        {{ [...picksOf(item).values()].join(" · ") }}
        <span class="muted">
          {{ describeItem(campaign, item) }}
          <template v-if="item.perUserLimit">
            · {{ t("sale.limit", { n: item.perUserLimit }) }}
          </template>
        </span>
      </p>
    </ItemRow>
    <button v-if="mayAdd" class="link muted" type="button" @click="picks = new Map()">
      {{ t("sale.addVariant") }}
    </button>
  </template>
</template>

<style scoped>
.head {
  display: flex;
  gap: 12px;
  align-items: center;
}

.thumb {
  flex: none;
  width: 56px;
  border-radius: 10px;
}

.summary {
  display: grid;
  flex: 1;
  line-height: 1.4;
}

h3 {
  font-size: 15px;
}

.values {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  align-items: center;
}

.name {
  width: 100%;
  margin-bottom: -4px;
}

label {
  position: relative;
  min-width: 42px;
  padding: 6px 10px;
  border: 1px solid var(--edge);
  border-radius: 8px;
  background: var(--paper);
  font-size: 14px;
  text-align: center;
}

.gone {
  border-color: var(--line);
  background: var(--page);
  color: var(--muted);
  text-decoration: line-through;
}

.picked {
  border-color: var(--brand);
  background: var(--brand-tint);
  color: var(--brand);
  box-shadow: inset 0 0 0 1px var(--brand);
}

input {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: 8px;
  cursor: pointer;
  appearance: none;
}

input:disabled {
  cursor: not-allowed;
}
</style>
