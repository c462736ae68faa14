import { vi } from "vitest";

/** Starts the client afresh on a target. Pass the same `disk` again for a restart. */
export function startOn(target, apis = {}, disk = new Map()) {
  vi.resetModules();
  vi.stubEnv("UNI_PLATFORM", target);
  const uni = {
    getLocale: () => "en",
    showToast: vi.fn(),
    getStorageSync: (key) => disk.get(key) ?? "",
    setStorageSync: (key, value) => disk.set(key, value),
    removeStorageSync: (key) => disk.delete(key),
    ...apis,
  };
  vi.stubGlobal("uni", uni);
  return uni;
}

function refuse() {
  throw new Error("storage:fail");
}

export const noStorage = {
  getStorageSync: refuse,
  setStorageSync: refuse,
  removeStorageSync: refuse,
};
