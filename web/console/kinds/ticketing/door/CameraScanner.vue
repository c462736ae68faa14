<script setup lang="ts">
import { Camera } from "@element-plus/icons-vue";
import type QrScanner from "qr-scanner";
import { nextTick, onBeforeUnmount, ref, useTemplateRef } from "vue";
import { t } from "../../../messages/translate.ts";

const props = defineProps<{ scan: (code: string) => Promise<void> }>();

/** How long a code must be out of sight before showing it is another scan. */
const awayMs = 3000;
/** How long a verdict stays before the camera may replace it. */
const readingMs = 1000;

const video = useTemplateRef<HTMLVideoElement>("video");
const state = ref<"off" | "starting" | "on">("off");
const fault = ref<"needsHttps" | "noCamera" | "cameraRefused">();
const lastSeen = new Map<string, number>();
let scanner: QrScanner | undefined;
let readyAt = 0;

async function see({ data: code }: QrScanner.ScanResult): Promise<void> {
  const now = performance.now();
  for (const [seen, at] of lastSeen) if (now - at > awayMs) lastSeen.delete(seen);
  const isHeld = lastSeen.has(code);
  if (!code || (!isHeld && now < readyAt)) return;
  lastSeen.set(code, now);
  if (isHeld) return;
  readyAt = Number.POSITIVE_INFINITY;
  await props.scan(code);
  readyAt = performance.now() + readingMs;
}

async function open(): Promise<typeof fault.value> {
  if (!isSecureContext) return "needsHttps";
  const { default: Scanner } = await import("qr-scanner");
  if (!(await Scanner.hasCamera())) return "noCamera";
  await nextTick();
  // The page may have been left meanwhile.
  if (!video.value) return undefined;
  scanner = new Scanner(video.value, see, { maxScansPerSecond: 8 });
  await scanner.start();
  return undefined;
}

async function start(): Promise<void> {
  state.value = "starting";
  fault.value = await open().catch(() => "cameraRefused" as const);
  if (fault.value) stop();
  else state.value = "on";
}

function stop(): void {
  scanner?.destroy();
  scanner = undefined;
  state.value = "off";
}

onBeforeUnmount(stop);
</script>

<template>
  <video v-if="state !== 'off'" ref="video" :aria-label="t('door.camera')" muted playsinline />
  <el-button
    size="large"
    :type="state === 'on' ? undefined : 'primary'"
    :icon="Camera"
    :loading="state === 'starting'"
    @click="state === 'on' ? stop() : start()"
  >
    {{ t(state === "on" ? "door.stopCamera" : "door.startCamera") }}
  </el-button>
  <p v-if="fault" role="alert">{{ t(`door.${fault}`) }}</p>
</template>

<style scoped>
video {
  width: 100%;
  height: 240px;
  border-radius: 12px;
  background: #000;
  object-fit: cover;
}

p {
  color: var(--el-color-danger);
}
</style>
