/** App only. Asks for leave to notify, and opens the order when its notification is tapped. */
export function prepareNotifications(open: (no: string) => void): void {
  if (plus.os.name === "Android")
    plus.android.requestPermissions(["android.permission.POST_NOTIFICATIONS"]);
  plus.push.addEventListener("click", (message: unknown) => {
    const { payload } = message as { payload?: unknown };
    const no = /^order:(\w+)$/.exec(String(payload))?.[1];
    if (no) open(no);
  });
}

export function notify(no: string, title: string, content: string): void {
  // Plain text, because the runtime parses a payload that looks like JSON on some systems only.
  plus.push.createMessage(content, `order:${no}`, { title, cover: false });
}
