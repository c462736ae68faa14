import type { Credentials } from "./credentials.ts";
import { ExpiringEntries } from "./expiring-entries.ts";
import type { Memory } from "./storage.ts";

export interface InLine {
  readonly stage: "waiting";
  readonly place: string;
  readonly rank: number;
  /** As the server last said. Before the opening, that is only how many were waiting. */
  readonly position: number;
  readonly isEarly: boolean;
  /** The `begunAt` of each line that has been shown this place. Without Redis, each node has one. */
  readonly lines: readonly number[];
}

export type RoomStage =
  | InLine
  | { readonly stage: "admitted"; readonly pass: string; readonly passEndsAt: string }
  | { readonly stage: "used" | "expired" };

const placeLifeMs = 30 * 86_400_000;

/** Each person's place or pass in each campaign. It is read from storage every time, so tabs agree. */
export class Places {
  readonly #credentials: Credentials;
  readonly #entries: ExpiringEntries<RoomStage & { readonly startedAt: number }>;

  constructor(credentials: Credentials, memory: Memory) {
    this.#credentials = credentials;
    this.#entries = new ExpiringEntries(memory, "places", placeLifeMs);
  }

  get(campaignId: string): RoomStage | undefined {
    return this.#entries.get(this.#slot(campaignId));
  }

  set(campaignId: string, place: RoomStage | undefined): void {
    this.#entries.set(this.#slot(campaignId), place && { ...place, startedAt: Date.now() });
  }

  /** Whether it has ended is for the server to say. */
  passFor(campaignId: string): string | undefined {
    const place = this.get(campaignId);
    return place?.stage === "admitted" ? place.pass : undefined;
  }

  forget(): void {
    this.#entries.clear();
  }

  #slot(campaignId: string): string {
    return `${campaignId} ${this.#credentials.userId}`;
  }
}
