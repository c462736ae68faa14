import { afterAll, vi } from "vitest";

// Files share a process, so none may leave a spy or a fake clock to the next.
afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});
