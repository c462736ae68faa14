import { type Follower, Room, type RoomParts } from "./room.ts";
import type { RoomOptions, RoomWatch, Turn } from "./turn.ts";
import type { Problem } from "./types.ts";
import type { Waiters } from "./waiters.ts";

const overDetails = { sold_out: "Everything is sold.", closed: "The campaign has closed." };

/** Shares each waiting room between those who watch it and the calls that wait in it. */
export class Rooms {
  readonly #parts: RoomParts;
  readonly #rooms = new Map<string, Room>();

  constructor(parts: RoomParts) {
    this.#parts = parts;
  }

  watch(id: string, { join = true }: RoomOptions, listener: (turn: Turn) => void): RoomWatch {
    let told: string | undefined;
    const { room, stop } = this.#follow(id, {
      hear(turn) {
        if (JSON.stringify(turn) === told) return;
        told = JSON.stringify(turn);
        listener(turn);
      },
    });
    // The listener is not called before its caller has the watch.
    void Promise.resolve().then(() => {
      if (join && !this.#parts.places.get(id)) room.join();
      room.look();
    });
    return { join: () => room.join(), stop };
  }

  /** Resolves with nothing once the call is worth sending again, or with why it is not. */
  waitForPass(id: string, waiters: Waiters, passRequired: Problem): Promise<Problem | undefined> {
    return new Promise((resolve) => {
      const end = (problem?: Problem): void => {
        stop();
        stopHearingAborts();
        resolve(problem);
      };
      const hear = (turn: Turn): void => {
        if (waiters.haveLeft) end(passRequired);
        else if (turn.stage === "admitted") end();
        else if (turn.stage === "sold_out" || turn.stage === "closed") {
          const status = turn.stage === "sold_out" ? 410 : 409;
          end({ code: turn.stage, status, detail: overDetails[turn.stage] });
        } else if (turn.stage === "refused") {
          // The room has been switched off.
          end(turn.problem.code === "wrong_state" ? undefined : turn.problem);
        } else if (["joining", "early", "waiting"].includes(turn.stage)) {
          const ms = turn.stage === "waiting" ? (turn.waitMs ?? 0) : 0;
          waiters.tell({ reason: "pass_required", ms, turn });
        } else end(passRequired);
      };
      const { room, stop } = this.#follow(id, {
        hear,
        isCall: true,
        onClose: () => end(passRequired),
      });
      const stopHearingAborts = waiters.onAbort(() => waiters.haveLeft && end(passRequired));
      room.join();
      room.look();
    });
  }

  /** Notes that a pass is no good any more, unless another has taken its place. */
  endPass(id: string, pass: string, stage: "used" | "expired"): void {
    if (this.#parts.places.passFor(id) !== pass) return;
    this.#parts.places.set(id, { stage });
    this.#rooms.get(id)?.tell();
  }

  stop(): void {
    for (const room of [...this.#rooms.values()]) {
      for (const follower of [...room.followers]) follower.onClose?.();
      room.stop();
    }
    this.#rooms.clear();
  }

  #follow(id: string, follower: Follower): { room: Room; stop: () => void } {
    const room = this.#rooms.get(id) ?? new Room(id, this.#parts);
    this.#rooms.set(id, room);
    room.followers.add(follower);
    const stop = (): void => {
      if (!room.followers.delete(follower) || room.followers.size > 0) return;
      room.stop();
      if (this.#rooms.get(id) === room) this.#rooms.delete(id);
    };
    return { room, stop };
  }
}
