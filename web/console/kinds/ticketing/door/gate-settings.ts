import { reactive, watch } from "vue";
import type { Direction } from "./offline/door-list.ts";

export interface GateSettings {
  name: string;
  isMuted: boolean;
  /** These two are of one performance. No tiers means all. */
  items: string[];
  direction: Direction;
}

interface Stored extends Pick<GateSettings, "name" | "isMuted"> {
  readonly performances: Record<string, Pick<GateSettings, "items" | "direction">>;
}

const storageKey = "rushgate.gate";

function read(): Stored {
  const nothing: Stored = { name: "", isMuted: false, performances: {} };
  return { ...nothing, ...JSON.parse(localStorage.getItem(storageKey) ?? "{}") };
}

/** Remembered on this device. */
export function useGateSettings(performanceId: string): GateSettings {
  const { performances, ...ofDevice } = read();
  const settings = reactive<GateSettings>({
    ...ofDevice,
    ...(performances[performanceId] ?? { items: [], direction: "in" }),
  });
  watch(settings, ({ name, isMuted, items, direction }) => {
    const all = { ...read().performances, [performanceId]: { items, direction } };
    localStorage.setItem(storageKey, JSON.stringify({ name, isMuted, performances: all }));
  });
  return settings;
}

/** As the server takes it. A name that it refused would hold up every scan in the queue. */
export function gateNameOf({ name }: GateSettings): string | undefined {
  return name.replace(/[\p{Cc}\p{Cs}]/gu, "").trim() || undefined;
}
