<script setup lang="ts">
import type { Answer, Result } from "rushgate/client";
import { count } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { useLoad } from "../api/use-load.ts";
import { t } from "../messages/translate.ts";
import FigureTiles from "../ui/FigureTiles.vue";
import LoadState from "../ui/LoadState.vue";

type Room = Answer<"getRoom">;

const props = defineProps<{ campaignId: string }>();
const load = useLoad(readRoom, { everyMs: 1000 });

/** A node may not know yet of a room that was just switched on, which is no fault to show. */
async function readRoom(): Promise<Result<Room | null>> {
  const result = await api.get("/v1/campaigns/{id}/queue", { path: { id: props.campaignId } });
  return !result.ok && result.problem.code === "wrong_state" ? { ok: true, data: null } : result;
}

function tilesOf(room: Room): { label: string; value: string; note: string }[] {
  return [
    {
      label: t("room.state"),
      value: t(`roomState.${room.state}`),
      note: t("room.rate", { rate: count(room.admitPerSecond) }),
    },
    ...(["waiting", "admitted", "passesOut"] as const).map((name) => ({
      label: t(`room.${name}`),
      value: count(room[name]),
      note: t(`room.${name}Note`),
    })),
  ];
}
</script>

<template>
  <section class="stack" :aria-label="t('room.live')">
    <LoadState v-slot="{ data }" :load="load">
      <FigureTiles v-if="data" :tiles="tilesOf(data)" />
    </LoadState>
  </section>
</template>
