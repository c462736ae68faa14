import { onScopeDispose } from "vue";
import { readTicketCode } from "../../../../../src/kinds/ticketing/rules/ticket-code.ts";

/** In a text field, only its speed tells a scanner from a person. */
const longestPauseMs = { inField: 100, elsewhere: 1000 };
const fewestCharacters = 6;

/** Takes codes from a hardware scanner that types and ends with Enter or Tab, wherever the focus is. */
export function useKeyboardScanner(scan: (code: string) => void): void {
  let typed = "";
  let lastKeyAt = 0;
  let textBefore = "";

  function onKey(event: KeyboardEvent): void {
    const field = textFieldOf(event.target);
    if (event.timeStamp - lastKeyAt > longestPauseMs[field ? "inField" : "elsewhere"]) typed = "";
    lastKeyAt = event.timeStamp;
    if (typed === "") textBefore = field?.value ?? "";
    if (![event.key, event.code].some((name) => /^(Enter|NumpadEnter|Tab)$/.test(name))) {
      typed += characterOf(event);
      return;
    }
    const code = typed;
    typed = "";
    if (field ? !readTicketCode(code) : code.length < fewestCharacters) return;
    // The Enter must not press the button that has the focus, which may be "Undo".
    event.preventDefault();
    event.stopPropagation();
    if (field) restore(field, textBefore);
    scan(code);
  }

  addEventListener("keydown", onKey, true);
  onScopeDispose(() => removeEventListener("keydown", onKey, true));
}

/** An input method hides the character, but not which key was pressed. */
function characterOf({ key, code, repeat }: KeyboardEvent): string {
  if (repeat) return "";
  if (/^[0-9a-z]$/i.test(key)) return key;
  return /^(?:Key|Digit|Numpad)(\w)$/.exec(code)?.[1] ?? "";
}

function textFieldOf(target: EventTarget | null): HTMLInputElement | undefined {
  const isField = target instanceof HTMLInputElement && /^(text|search)$/.test(target.type);
  return isField && !target.readOnly ? target : undefined;
}

function restore(field: HTMLInputElement, text: string): void {
  // Losing the focus makes an input method give up what it was composing.
  field.blur();
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.focus({ preventScroll: true });
}
