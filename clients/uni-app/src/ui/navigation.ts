import { encodeURL } from "js-base64";

/** A key can be any text, and the targets differ in how often they decode a query. */
export function openTask(boardId: string, key: string): void {
  uni.navigateTo({ url: `/pages/task?board=${boardId}&key=${encodeURL(key)}` });
}

export function openWork(no: string): void {
  uni.navigateTo({ url: `/pages/work?no=${no}` });
}

export function replaceWithWork(no: string): void {
  uni.redirectTo({ url: `/pages/work?no=${no}` });
}

export function openSignIn(): void {
  uni.navigateTo({ url: "/pages/sign-in" });
}

export function goBack(): void {
  if (getCurrentPages().length > 1) uni.navigateBack();
  else uni.switchTab({ url: "/pages/hall" });
}
