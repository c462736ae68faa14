import { language } from "../../shared/language.ts";
import { outsideScript } from "../app/outside-script.ts";

interface Widget {
  onReady(listener: () => void): void;
  onSuccess(listener: () => void): void;
  onError(listener: () => void): void;
  onClose(listener: () => void): void;
  showCaptcha(): void;
  getValidate(): object | false | undefined;
  destroy(): void;
}

type Init = (settings: object, then: (widget: Widget) => void) => void;

/** The server's content policy lets it in only if GeeTest is set up. */
const load = outsideScript<Init>("https://static.geetest.com/v4/gt4.js", "initGeetest4");

/** Shows GeeTest's slider. Null if it is closed, or cannot be shown. */
export async function slide(captchaId: string): Promise<object | null> {
  const init = await load();
  if (!init) return null;
  return new Promise((resolve) => {
    const settings = {
      captchaId,
      product: "bind",
      // It would follow a page on plain HTTP, which the content policy forbids.
      protocol: "https://",
      language: language.value === "en" ? "eng" : "zho",
      onError: () => resolve(null),
    };
    init(settings, (widget) => {
      const end = (solution: object | null): void => {
        resolve(solution);
        widget.destroy();
      };
      widget.onReady(() => widget.showCaptcha());
      widget.onSuccess(() => end(widget.getValidate() || null));
      widget.onError(() => end(null));
      widget.onClose(() => end(null));
    });
  });
}
