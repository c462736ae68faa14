<script setup lang="ts">
import { computed, ref, shallowRef, watch } from "vue";
import { count } from "../../../../shared/format.ts";
import { hallOf } from "../../../../shared/seat-map/hall.ts";
import SeatMap from "../../../../shared/seat-map/SeatMap.vue";
import {
  isTaken,
  type Layout,
  readTaken,
  type Seat,
  type SeatKind,
  seatKinds,
} from "../../../../shared/seat-map/seats.ts";
import { api } from "../../../api/client.ts";
import { can } from "../../../api/session.ts";
import { useLoad } from "../../../api/use-load.ts";
import type { FullCampaign } from "../../../campaigns/campaign.ts";
import { useSubmit } from "../../../forms/use-submit.ts";
import { t } from "../../../messages/translate.ts";
import LoadState from "../../../ui/LoadState.vue";
import { notify } from "../../../ui/notify.ts";
import ProblemAlert from "../../../ui/ProblemAlert.vue";
import ComplimentaryDialog from "./ComplimentaryDialog.vue";
import { mapWords } from "./map-words.ts";
import SeatLegend from "./SeatLegend.vue";
import SeatPicker from "./SeatPicker.vue";
import { areaBetween, rowOf } from "./selection.ts";

const props = defineProps<{
  campaign: FullCampaign;
  layout: Layout;
  colours: ReadonlyMap<string, string>;
}>();
const emit = defineEmits<{ changed: [] }>();

const maxAtOnce = 10_000;
const reaches = ["seat", "row", "area"] as const;
const path = { id: props.campaign.id };
const submission = useSubmit();
const load = useLoad(() => api.get("/v1/admin/campaigns/{id}/seats/availability", { path }), {
  everyMs: 3000,
});
// The map and the form stay meanwhile, so that marking seats loses neither the zoom nor the row.
watch(
  () => props.layout.id,
  () => load.reload(),
);
const mayAct = computed(() => can("campaigns:write") || can("orders:write"));
const reach = ref<(typeof reaches)[number]>("seat");
const corner = shallowRef<Seat>();
const picked = shallowRef<readonly string[]>([]);
const isIssuing = ref(false);

// Another layout's bits would mark the wrong seats.
const taken = computed(() =>
  readTaken(load.data?.layoutId === props.layout.id ? load.data.taken : ""),
);
const blocked = computed(() => new Set(load.data?.blocked));

function isSelectable(id: string): boolean {
  const index = hallOf(props.layout).indexes.get(id);
  return index !== undefined && (!isTaken(taken.value, index) || blocked.value.has(id));
}

/** A seat that is bought meanwhile drops out. */
const selected = computed(() => picked.value.filter(isSelectable));
const selectedSeats = computed(() => {
  const { seats, indexes } = hallOf(props.layout);
  return selected.value.flatMap((id) => seats[indexes.get(id) ?? -1] ?? []);
});
const targets = computed(() => ({
  block: selected.value.filter((id) => !blocked.value.has(id)),
  release: selected.value.filter((id) => blocked.value.has(id)),
}));

const words = computed(mapWords);

watch([reach, picked], () => {
  corner.value = undefined;
});

function select(seats: readonly Seat[]): boolean {
  const ids = seats.map(({ id }) => id).filter(isSelectable);
  picked.value = [...new Set([...selected.value, ...ids])];
  return ids.length > 0;
}

function toggle(seats: readonly Seat[]): void {
  const ids = new Set(seats.map(({ id }) => id));
  const before = selected.value.length;
  select(seats);
  if (picked.value.length === before) picked.value = picked.value.filter((id) => !ids.has(id));
}

function tap(seat: Seat): void {
  if (!mayAct.value) return;
  if (reach.value !== "area") toggle(reach.value === "row" ? rowOf(props.layout, seat) : [seat]);
  else if (corner.value) toggle(areaBetween(props.layout, corner.value, seat));
  else corner.value = seat;
}

async function act(action: "block" | "release"): Promise<void> {
  const seats = targets.value[action];
  if (seats.length > maxAtOnce)
    return notify(t("seats.tooMany", { max: count(maxAtOnce) }), "error");
  const done = await submission.run(() =>
    api.post(`/v1/admin/campaigns/{id}/seats/${action}`, { path, body: { seats } }),
  );
  emit("changed");
  await load.reload();
  if (!done) return;
  picked.value = [];
  notify(t(`seats.${action}Done`, { seats: count(seats.length) }));
}

async function mark(kind: SeatKind | "ordinary"): Promise<void> {
  const seats = selected.value;
  if (seats.length > maxAtOnce)
    return notify(t("seats.tooMany", { max: count(maxAtOnce) }), "error");
  const body = { kinds: [{ seats, kind: kind === "ordinary" ? null : kind }] };
  if (!(await submission.run(() => api.patch("/v1/admin/campaigns/{id}/seats", { path, body }))))
    return;
  emit("changed");
  picked.value = [];
  notify(t("seats.markDone", { seats: count(seats.length) }));
}
</script>

<template>
  <div class="stack">
    <div v-if="mayAct" class="row spread">
      <el-radio-group v-if="layout.seats.length > 0" v-model="reach" :aria-label="t('seats.reach')">
        <el-radio v-for="name in reaches" :key="name" :value="name">{{
          t(`reach.${name}`)
        }}</el-radio>
      </el-radio-group>
      <div class="row">
        <template v-if="layout.seats.length > 0">
          <span role="status">
            {{
              t("seats.selection", {
                free: count(targets.block.length),
                blocked: count(targets.release.length),
              })
            }}
          </span>
          <el-button :disabled="selected.length === 0" @click="picked = []">{{
            t("seats.clear")
          }}</el-button>
          <el-button
            v-for="action in can('campaigns:write') ? (['block', 'release'] as const) : []"
            :key="action"
            :disabled="targets[action].length === 0"
            @click="act(action)"
          >
            {{ t(`seats.${action}`) }}
          </el-button>
          <el-dropdown
            v-if="can('campaigns:write')"
            trigger="click"
            :disabled="selected.length === 0"
            @command="mark"
          >
            <el-button :disabled="selected.length === 0">{{ t("seats.mark") }}</el-button>
            <template #dropdown>
              <el-dropdown-menu>
                <el-dropdown-item
                  v-for="kind in [...seatKinds, 'ordinary' as const]"
                  :key="kind"
                  :command="kind"
                >
                  {{ t(`seatKind.${kind}`) }}
                </el-dropdown-item>
              </el-dropdown-menu>
            </template>
          </el-dropdown>
        </template>
        <el-button
          v-if="can('orders:write')"
          type="primary"
          :disabled="campaign.status === 'draft'"
          @click="isIssuing = true"
        >
          {{ t("complimentary.issue") }}
        </el-button>
      </div>
    </div>
    <ProblemAlert v-if="submission.problem" :problem="submission.problem" />
    <p v-if="layout.seats.length === 0" class="card muted">{{ t("seats.none") }}</p>
    <LoadState v-else v-slot="{ data }" :load="load">
      <SeatMap
        class="map"
        :layout="layout"
        :taken="taken"
        :colours="colours"
        :selected="corner ? [...selected, corner.id] : selected"
        :marked="data.blocked"
        :words="words"
        @tap="tap"
      />
      <div class="row spread">
        <SeatLegend
          :campaign="campaign"
          :colours="colours"
          :blocked="blocked.size"
          :kinds="hallOf(layout).kinds"
        />
        <p v-if="mayAct" class="muted">
          {{
            t(
              reach !== "area"
                ? "seats.mapHint"
                : corner
                  ? "seats.secondCorner"
                  : "seats.firstCorner",
            )
          }}
        </p>
      </div>
      <SeatPicker v-if="mayAct" :layout="layout" :select="select" />
    </LoadState>
    <p v-if="campaign.status === 'draft' && can('orders:write')" class="muted">
      {{ t("complimentary.needsPublishing") }}
    </p>
    <ComplimentaryDialog
      v-if="isIssuing"
      :campaign="campaign"
      :seats="selectedSeats"
      @close="isIssuing = false"
    />
  </div>
</template>

<style scoped>
.map {
  --seat-map-height: clamp(360px, 100vh - 340px, 720px);
  border: 1px solid var(--line);
}
</style>
