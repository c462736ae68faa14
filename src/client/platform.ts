import type { Storage } from "./storage.ts";
import type { WebSocketClass } from "./transport.ts";

interface Platform {
  readonly document?: {
    readonly hidden: boolean;
    addEventListener(type: string, listener: () => void): void;
    removeEventListener(type: string, listener: () => void): void;
  };
  readonly location?: { readonly origin: string };
  readonly localStorage?: Storage;
  readonly WebSocket?: WebSocketClass;
  readonly performance?: { now(): number };
}

/** What browsers have, and Node.js or a mini-program may not. */
export const platform = (typeof globalThis === "object" ? globalThis : {}) as Platform;

/** Calls back when the page is shown again, as after the screen was locked. Returns an undo. */
export function onWake(listener: () => void): () => void {
  const onChange = (): void => {
    if (!platform.document?.hidden) listener();
  };
  platform.document?.addEventListener("visibilitychange", onChange);
  return () => platform.document?.removeEventListener("visibilitychange", onChange);
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Between the given time and half as long again, so that a crowd does not come back as one. */
export function withJitter(ms: number): number {
  return ms * (1 + Math.random() / 2);
}

/** Unique, not secret: keys are scoped to their shopper, and mini-programs have no `crypto`. */
export function uniqueId(): string {
  const random = (): string => Math.random().toString(36).slice(2, 12);
  return `${Date.now().toString(36)}-${random()}${random()}`;
}
