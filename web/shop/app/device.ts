export type Device = "wechat" | "phone" | "desktop";

function detect({ userAgent, maxTouchPoints }: Navigator): Device {
  if (/MicroMessenger/i.test(userAgent)) return "wechat";
  // An iPad calls itself a Mac.
  const isIpad = /Macintosh/.test(userAgent) && maxTouchPoints > 1;
  return isIpad || /Android|iPhone|iPad|Mobile/i.test(userAgent) ? "phone" : "desktop";
}

export const device: Device = detect(navigator);
