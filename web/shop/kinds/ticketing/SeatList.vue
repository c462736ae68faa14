<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed, ref } from "vue";
import {
  countFree,
  type Hall,
  hallOf,
  type Section,
  sectionsWith,
} from "../../../shared/seat-map/hall.ts";
import KindIcon from "../../../shared/seat-map/KindIcon.vue";
import { isTaken, type Seat, type SeatKind } from "../../../shared/seat-map/seats.ts";
import { shownPrice } from "../../pricing/wording.ts";
import ColourDot from "./ColourDot.vue";
import type { Seating } from "./live-seats.ts";
import { say } from "./messages.ts";
import { bareRow, ticketsLeft } from "./wording.ts";

const props = defineProps<{
  campaign: Campaign;
  seating: Seating;
  colours: ReadonlyMap<string, string>;
  chosen: readonly string[];
}>();
const emit = defineEmits<{ toggle: [seat: Seat] }>();

const byName = new Intl.Collator("en", { numeric: true }).compare;

const [sectionName, rowName] = [ref<string>(), ref<string>()];

const kindName = ref<string>();

const hall = computed<Hall>(() => hallOf(props.seating.layout));
const kind = computed<SeatKind | undefined>(() =>
  hall.value.kinds.find((one) => one === kindName.value),
);
const sections = computed<readonly Section[]>(() =>
  kind.value ? sectionsWith(hall.value, kind.value) : hall.value.sections,
);
const section = computed<Section | undefined>(
  () => sections.value.find(({ name }) => name === sectionName.value) ?? sections.value[0],
);
const rows = computed<[name: string, indexes: readonly number[]][]>(() =>
  [...(section.value?.rows ?? [])].sort(([a], [b]) => a.length - b.length || byName(a, b)),
);
const row = computed(() => rows.value.find(([name]) => name === rowName.value) ?? rows.value[0]);
const seats = computed<{ seat: Seat; isFree: boolean }[]>(() =>
  (row.value?.[1] ?? []).map((index) => ({
    seat: props.seating.layout.seats[index] as Seat,
    isFree: !isTaken(props.seating.taken, index),
  })),
);

function leftIn(indexes: readonly number[]): string {
  return ticketsLeft(indexes.filter((index) => !isTaken(props.seating.taken, index)).length);
}

function priceOf({ item }: Seat): string {
  return shownPrice(
    props.campaign,
    props.campaign.items.find(({ key }) => key === item)?.price ?? 0,
  );
}

const valueIn = (event: Event): string => (event.target as HTMLSelectElement).value;

// A seat over the limit is not chosen, so its box must not stay ticked.
function toggle(event: Event, seat: Seat): void {
  (event.target as HTMLInputElement).checked = props.chosen.includes(seat.id);
  emit("toggle", seat);
}
</script>

<template>
  <div class="stack">
    <div class="where">
      <template v-if="hall.kinds.length > 0">
        <label for="kind">{{ say("seat.show") }}</label>
        <select id="kind" :value="kind ?? ''" @change="kindName = valueIn($event)">
          <option value="">{{ say("seat.all") }}</option>
          <option v-for="one in hall.kinds" :key="one" :value="one">
            {{ say(`seatKind.${one}`) }}
          </option>
        </select>
      </template>
      <label for="section">{{ say("seat.section") }}</label>
      <select id="section" :value="section?.name" @change="sectionName = valueIn($event)">
        <option v-for="one in sections" :key="one.name" :value="one.name">
          {{ one.name }} · {{ ticketsLeft(countFree(one, seating.taken)) }}
        </option>
      </select>
      <label for="row">{{ say("seat.row") }}</label>
      <select id="row" :value="row?.[0]" @change="rowName = valueIn($event)">
        <option v-for="[ name, indexes ] in rows" :key="name" :value="name">
          {{ say("seat.rowName", { row: bareRow(name) }) }} · {{ leftIn(indexes) }}
        </option>
      </select>
    </div>
    <fieldset>
      <legend class="unseen">{{ say("seat.inRow") }}</legend>
      <label v-for="{ seat, isFree } in seats" :key="seat.id" :class="{ taken: !isFree }">
        <input
          type="checkbox"
          :checked="chosen.includes(seat.id)"
          :disabled="!isFree"
          @change="toggle($event, seat)"
        >
        <span>
          {{ say("seat.number", { number: seat.number }) }}
          <span v-if="seat.kind" class="muted price">
            <KindIcon :kind="seat.kind" />{{ say(`seatKind.${seat.kind}`) }}
          </span>
          <span class="muted price">
            <ColourDot v-if="isFree" :colour="colours.get(seat.item)" />
            {{ isFree ? priceOf(seat) : say("map.taken") }}
          </span>
        </span>
      </label>
    </fieldset>
  </div>
</template>

<style scoped>
.where {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 8px 12px;
  align-items: center;
}

select {
  padding: 9px 8px;
  border: 1px solid var(--edge);
  border-radius: 10px;
  background: var(--paper);
  font-size: 16px;
}

fieldset {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  gap: 6px;
  max-height: 360px;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  border: 0;
}

fieldset label,
.price {
  display: flex;
  gap: 6px;
  align-items: center;
}

fieldset label {
  padding: 6px 8px;
  border: 1px solid var(--line);
  border-radius: 10px;
  cursor: pointer;
}

.taken {
  background: var(--page);
  color: var(--muted);
}

input {
  flex: none;
  width: 18px;
  height: 18px;
}
</style>
