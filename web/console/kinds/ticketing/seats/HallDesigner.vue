<script setup lang="ts">
import { Plus } from "@element-plus/icons-vue";
import { computed, ref, shallowRef, useId } from "vue";
import { type Area, areaAround } from "../../../../shared/seat-map/seat-grid.ts";
import type { Layout } from "../../../../shared/seat-map/seats.ts";
import { api } from "../../../api/client.ts";
import type { FullCampaign } from "../../../campaigns/campaign.ts";
import { useDraft } from "../../../forms/use-draft.ts";
import { useSubmit } from "../../../forms/use-submit.ts";
import { t } from "../../../messages/translate.ts";
import ConfirmDialog from "../../../ui/ConfirmDialog.vue";
import { notify } from "../../../ui/notify.ts";
import ProblemAlert from "../../../ui/ProblemAlert.vue";
import { angleFacing, cornersOf, type Piece } from "./geometry.ts";
import PlanHandle from "./PlanHandle.vue";
import PlanPiece from "./PlanPiece.vue";
import SectionDialog from "./SectionDialog.vue";
import { seatDotsOf } from "./seat-dots.ts";

const props = defineProps<{
  campaign: FullCampaign;
  layout: Layout;
  colours: ReadonlyMap<string, string>;
  /** Resolves once `layout` is the server's. */
  refresh: () => Promise<void>;
}>();

/** No section's name is empty. */
const stageName = "";
const path = { id: props.campaign.id };
const hintId = useId();
const submission = useSubmit();
/** Only what has been moved, so that saving leaves the rest as someone else may have put it. */
const moved = useDraft<{ name: string; piece: Piece }[]>([], save).form;
const chosen = ref<string>();
const dialog = ref<"add" | "remove">();

const movedTo = (name: string): Piece | undefined =>
  moved.value.find((each) => each.name === name)?.piece;
const stage = computed<Piece>(() => movedTo(stageName) ?? { ...props.layout.stage, angle: 0 });
const sections = computed(() =>
  props.layout.sections.map((section) => {
    const { x, y, angle } = movedTo(section.name) ?? section;
    return { ...section, x, y, angle };
  }),
);
const chosenSection = computed(() => sections.value.find(({ name }) => name === chosen.value));
const chosenPiece = computed(() =>
  chosen.value === stageName ? stage.value : chosenSection.value,
);
const dots = computed(() => seatDotsOf(props.layout));
const colourOf = (name: string): string =>
  props.colours.get([...(dots.value.get(name)?.keys() ?? [])][0] ?? "") ?? "#615d59";

/** The view fits the hall, but stands still during a drag. */
const heldView = shallowRef<Area>();
const view = computed<Area>(() => {
  if (heldView.value) return heldView.value;
  const corners = [stage.value, ...sections.value].flatMap(cornersOf);
  const { top, bottom } = areaAround(corners, 0);
  return areaAround(corners, 4 + (bottom - top) / 10);
});
const size = computed(() => [
  view.value.right - view.value.left,
  view.value.bottom - view.value.top,
]);
const pixel = computed(() => Math.max((size.value[0] ?? 0) / 1000, (size.value[1] ?? 0) / 520));

function hold(isHeld: boolean): void {
  heldView.value = isHeld ? view.value : undefined;
}

function move(name: string, piece: Piece): void {
  moved.value = [...moved.value.filter((each) => each.name !== name), { name, piece }];
}

function faceStage(): void {
  const section = chosenSection.value;
  if (section) move(section.name, { ...section, angle: angleFacing(section, stage.value) });
}

async function save(): Promise<void> {
  const sent = [...moved.value];
  const { angle: _angle, ...box } = stage.value;
  const body = {
    stage: movedTo(stageName) && box,
    sections: sections.value
      .filter(({ name }) => movedTo(name))
      .map(({ name, x, y, angle }) => ({ name, x, y, angle })),
  };
  if (!(await submission.run(() => api.patch("/v1/admin/campaigns/{id}/seats", { path, body }))))
    return;
  await props.refresh();
  moved.value = moved.value.filter((each) => !sent.includes(each));
  notify(t("general.saved"));
}

function forgetChosen(): void {
  moved.value = moved.value.filter(({ name }) => name !== chosen.value);
  void props.refresh();
}
</script>

<template>
  <div class="stack">
    <div class="row spread">
      <div class="row">
        <el-button :icon="Plus" @click="dialog = 'add'">{{ t("design.add") }}</el-button>
        <template v-if="sections.length > 0">
          <el-button :disabled="!chosenSection" @click="faceStage">{{
            t("design.faceStage")
          }}</el-button>
          <el-button :disabled="!chosenSection" @click="dialog = 'remove'">{{
            t("design.remove")
          }}</el-button>
        </template>
      </div>
      <div v-if="sections.length > 0" class="row">
        <el-button :disabled="moved.length === 0" @click="moved = []">{{
          t("design.discard")
        }}</el-button>
        <el-button
          type="primary"
          :disabled="moved.length === 0"
          :loading="submission.isBusy"
          @click="save"
        >
          {{ t("design.save") }}
        </el-button>
      </div>
    </div>
    <ProblemAlert v-if="submission.problem" :problem="submission.problem" />
    <p v-if="sections.length === 0" class="card muted">{{ t("seats.none") }}</p>
    <template v-else>
      <svg
        class="plan"
        role="application"
        :aria-label="t('design.plan')"
        :aria-describedby="hintId"
        :viewBox="[view.left, view.top, ...size].join(' ')"
      >
        <PlanPiece
          :piece="stage"
          :name="t('seats.stage')"
          colour="#3a3734"
          :pixel="pixel"
          :is-chosen="chosen === stageName"
          is-stage
          @choose="chosen = stageName"
          @change="move(stageName, $event)"
          @hold="hold"
        />
        <PlanPiece
          v-for="section in sections"
          :key="section.name"
          :piece="section"
          :name="section.name"
          :colour="colourOf(section.name)"
          :pixel="pixel"
          :is-chosen="chosen === section.name"
          @choose="chosen = section.name"
          @change="move(section.name, $event)"
          @hold="hold"
        >
          <path
            v-for="[ tier, outline ] in dots.get(section.name)"
            :key="tier"
            :d="outline"
            :stroke="colours.get(tier)"
            stroke-width="0.7"
            stroke-linecap="round"
          />
        </PlanPiece>
        <PlanHandle
          v-if="chosenPiece"
          :piece="chosenPiece"
          :pixel="pixel"
          :is-stage="chosen === stageName"
          @change="move(chosen ?? stageName, $event)"
          @hold="hold"
        />
      </svg>
      <p :id="hintId" class="muted">{{ t("design.hint") }}</p>
    </template>
    <SectionDialog
      v-if="dialog === 'add'"
      :campaign="campaign"
      @done="refresh"
      @close="dialog = undefined"
    />
    <ConfirmDialog
      v-else-if="dialog === 'remove' && chosen"
      :title="t('design.remove')"
      :warning="t('design.removeWarning', { name: chosen })"
      :action="t('general.remove')"
      :explanations="{ stock_in_use: 'design.inUse' }"
      :call="
        () =>
          api.delete('/v1/admin/campaigns/{id}/sections', { path, query: { name: chosen ?? '' } })
      "
      @done="forgetChosen"
      @close="dialog = undefined"
    />
  </div>
</template>

<style scoped>
.plan {
  box-sizing: border-box;
  width: 100%;
  height: clamp(360px, 100vh - 340px, 720px);
  border: 1px solid var(--line);
  border-radius: 10px;
  background: #fff;
  touch-action: pinch-zoom;
  user-select: none;
}
</style>
