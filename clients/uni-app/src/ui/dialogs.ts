import { words } from "../words/language.ts";

export function toast(title: string): void {
  uni.showToast({ title, icon: "none", duration: 3000 });
}

export function confirm(content: string): Promise<boolean> {
  const { yes, no } = words.value;
  return new Promise((resolve) =>
    uni.showModal({
      content,
      confirmText: yes,
      cancelText: no,
      success: ({ confirm }) => resolve(confirm),
      fail: () => resolve(false),
    }),
  );
}
