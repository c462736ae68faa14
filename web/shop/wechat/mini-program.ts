import { device } from "../app/device.ts";

/** Whether the shop is shown in a mini-program's web-view. */
export function isInMiniProgram(): boolean {
  const { __wxjs_environment: environment } = window as { __wxjs_environment?: string };
  return (
    device === "wechat" &&
    (/miniProgram/i.test(navigator.userAgent) || environment === "miniprogram")
  );
}
