import { expect, test, vi } from "vitest";
import { listenForGestures } from "./gestures.ts";

function touchScreen() {
  const element = Object.assign(new EventTarget(), {
    getBoundingClientRect: () => ({ left: 0, top: 0 }),
    setPointerCapture() {},
  });
  const heard = { move: vi.fn(), tap: vi.fn() };
  listenForGestures(element, heard);
  const finger = (type, pointerId, clientX) =>
    element.dispatchEvent(
      Object.assign(new Event(`pointer${type}`), { pointerId, button: 0, clientX, clientY: 0 }),
    );
  return { ...heard, finger };
}

test("two fingers that part zoom in about their middle, and tap nothing", () => {
  const { move, tap, finger } = touchScreen();
  finger("down", 1, 100);
  finger("down", 2, 200);

  finger("move", 2, 300);
  finger("up", 2, 300);
  finger("up", 1, 100);

  expect(move.mock.calls).toEqual([[{ x: 150, y: 0 }, { x: 200, y: 0 }, 2]]);
  expect(tap).not.toHaveBeenCalled();
});

test("a finger that barely wanders taps, and one that goes further pans", () => {
  const { move, tap, finger } = touchScreen();
  for (const distance of [3, 30]) {
    finger("down", 1, 100);
    finger("move", 1, 100 + distance);
    finger("up", 1, 100 + distance);
  }

  expect(tap.mock.calls).toEqual([[{ x: 100, y: 0 }]]);
  expect(move.mock.calls).toEqual([[{ x: 100, y: 0 }, { x: 130, y: 0 }, 1]]);
});
