import type { Challenges } from "./challenges.ts";
import type { Clock } from "./clock.ts";
import type { Credentials } from "./credentials.ts";
import { Pace, type Progress, positionOf } from "./line-estimate.ts";
import type { InLine, Places } from "./places.ts";
import { onWake, platform, withJitter } from "./platform.ts";
import { isPassing, type Requests } from "./requests.ts";
import type { Turn } from "./turn.ts";
import type { Answer, Problem } from "./types.ts";
import { Waiters } from "./waiters.ts";

export interface RoomParts {
  readonly requests: Requests;
  readonly credentials: Credentials;
  readonly challenges: Challenges;
  readonly places: Places;
  readonly clock: Clock;
}

export interface Follower {
  /** Called after every look, whether or not anything has changed. */
  hear(turn: Turn): void;
  /** A call that waits for a pass will use it even if the page is hidden. */
  readonly isCall?: boolean;
  /** Called if the client is closed. */
  onClose?(): void;
}

const route = "/v1/campaigns/{id}/queue";
// With jitter these are up to 1.2 and 3 seconds. The server passes over someone unheard for eight.
const [nearPauseMs, farPauseMs] = [800, 2000];
/** How fast a whole line shows its places again after it was lost, unless it is admitted faster. */
const returnsPerSecond = 2000;
const linesRemembered = 16;

/** Follows one campaign's waiting room, from its first follower until its last has gone. */
export class Room {
  readonly followers = new Set<Follower>();
  readonly #id: string;
  readonly #use: RoomParts;
  readonly #pace = new Pace();
  readonly #undo: (() => void)[];
  #progress: Progress | undefined;
  #refusal: Problem | undefined;
  #wantsPlace = false;
  #isLooking = false;
  #isStopped = false;
  #postNotBefore = 0;
  /** The latest estimate from a line that knew this place. */
  #knownPosition: number | undefined;
  #returnAt: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string, parts: RoomParts) {
    this.#id = id;
    this.#use = parts;
    const onNewToken = (): void => {
      this.#refusal = undefined;
      this.tell();
    };
    this.#undo = [onWake(() => this.look()), parts.credentials.onChange(onNewToken)];
  }

  join(): void {
    const stage = this.#ownStage();
    if (stage === "waiting" || stage === "admitted") return;
    this.#refusal = undefined;
    this.#wantsPlace = true;
    this.look();
    this.tell();
  }

  /** Looks now, and from then on every few seconds. */
  look(): void {
    if (this.#isLooking || this.#isStopped) return;
    this.#isLooking = true;
    clearTimeout(this.#timer);
    const startedAt = Date.now();
    void this.#look().finally(() => {
      this.#isLooking = false;
      if (this.#isStopped) return;
      const pauseMs = withJitter(this.#isNearFront() ? nearPauseMs : farPauseMs);
      const spentMs = Math.max(0, Date.now() - startedAt);
      this.#timer = setTimeout(() => this.look(), Math.max(pauseMs - spentMs, nearPauseMs / 2));
      this.tell();
    });
  }

  tell(): void {
    const turn = this.#turn();
    if (turn) for (const follower of [...this.followers]) follower.hear(turn);
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    for (const undo of this.#undo) undo();
  }

  async #look(): Promise<void> {
    // A pass that nobody is there to see would run out, whereas a rank keeps.
    const isWatched = !platform.document?.hidden || [...this.followers].some((one) => one.isCall);
    if (!isWatched && !this.#wantsPlace) return;
    // Someone who is called must be heard from, however slowly the progress comes.
    const line = this.#line();
    if (line && this.#isCalled(line)) await Promise.all([this.#read(), this.#post(line)]);
    else {
      await Promise.all([this.#read(), this.#progress ?? this.#use.clock.sync()]);
      const fresh = this.#line();
      if (fresh && (this.#isCalled(fresh) || this.#isDueBack(fresh))) await this.#post(fresh);
    }
    if (!this.#wantsPlace) return;
    // Another tab may have joined meanwhile.
    const stage = this.#ownStage();
    if (stage !== "waiting" && stage !== "admitted") await this.#post(undefined);
    this.#wantsPlace = false;
  }

  async #read(): Promise<void> {
    const call = { method: "GET", route, path: { id: this.#id } };
    const result = await this.#use.requests.send<Progress>(call);
    if (result.ok) {
      this.#progress = result.data;
      this.#pace.note(result.data, Date.now());
      if (this.#refusal?.code === "wrong_state") this.#refusal = undefined;
    } else if (!isPassing(result.problem)) this.#refusal = result.problem;
  }

  async #post(line: InLine | undefined): Promise<void> {
    const { credentials, challenges, places } = this.#use;
    if (this.#isStopped || this.#isOver() || (line && Date.now() < this.#postNotBefore)) return;
    if (credentials.token === null) await credentials.replace(null);
    const { userId } = credentials;
    const [before, seen] = [JSON.stringify(places.get(this.#id)), this.#progress];
    const call = { method: "POST", route, path: { id: this.#id }, body: { place: line?.place } };
    const result = await challenges.send<Answer<"joinRoom">>(call, new Waiters());
    if (credentials.userId !== userId) return;
    if (!result.ok) return this.#noteRefusal(result.problem, line);
    this.#refusal = undefined;
    // What another tab has learnt of a pass meanwhile is newer than this answer.
    const stored = places.get(this.#id);
    if (stored?.stage !== "waiting" && JSON.stringify(stored) !== before) return;

    const { place, rank, position, pass, passEndsAt } = result.data;
    this.#returnAt = this.#knownPosition = undefined;
    if (pass && passEndsAt) places.set(this.#id, { stage: "admitted", pass, passEndsAt });
    // Only someone who has had a pass, as on another device, is moved back. Each round is shuffled afresh.
    else if (line && rank > line.rank && seen?.state !== "before")
      places.set(this.#id, { stage: "used" });
    else {
      const lines = new Set([...(line?.lines ?? []), ...(seen ? [seen.begunAt] : [])]);
      places.set(this.#id, {
        stage: "waiting",
        place,
        rank,
        position,
        isEarly: !seen || seen.state === "before",
        lines: [...lines].slice(-linesRemembered),
      });
    }
  }

  #noteRefusal(problem: Problem, line: InLine | undefined): void {
    const { code, retryAfterMs = 0 } = problem;
    if (line && isPassing(problem)) this.#postNotBefore = Date.now() + retryAfterMs;
    else if (this.#progress && (code === "sold_out" || code === "closed"))
      this.#progress = { ...this.#progress, state: code };
    else {
      this.#refusal = problem;
      // Showing it again would be refused again. The server still knows the rank.
      if (line && code !== "unauthenticated") this.#use.places.set(this.#id, undefined);
    }
  }

  #line(): InLine | undefined {
    const place = this.#use.places.get(this.#id);
    return place?.stage === "waiting" ? place : undefined;
  }

  #ownStage(): Turn["stage"] {
    const place = this.#use.places.get(this.#id);
    const hasEnded =
      place?.stage === "admitted" && Date.parse(place.passEndsAt) <= this.#use.clock.now();
    return hasEnded ? "expired" : (place?.stage ?? "outside");
  }

  #isOver(): boolean {
    return this.#progress?.state === "sold_out" || this.#progress?.state === "closed";
  }

  #isCalled({ rank }: InLine): boolean {
    return rank <= (this.#progress?.calledTo ?? 0);
  }

  #isNearFront(): boolean {
    const [line, progress] = [this.#line(), this.#progress];
    if (!line || progress?.state !== "admitting") return false;
    return this.#position(line, progress) <= 10 + 3 * progress.admitPerSecond;
  }

  /** A new line has not seen this place. The front shows theirs first, and the rest in their turn. */
  #isDueBack(line: InLine): boolean {
    const progress = this.#progress;
    if (!progress || line.lines.includes(progress.begunAt)) return false;
    const perSecond = Math.max(returnsPerSecond, 2 * progress.admitPerSecond);
    this.#returnAt ??= Date.now() + (this.#position(line, progress) * 1000) / perSecond;
    return Date.now() >= this.#returnAt;
  }

  #position({ rank, position, isEarly, lines }: InLine, progress: Progress): number {
    // The marks of a line that is still filling again would put everyone too near the front.
    if (lines.includes(progress.begunAt)) {
      const estimate = positionOf(rank, progress);
      this.#knownPosition = isEarly ? estimate : Math.min(estimate, position);
    }
    return this.#knownPosition ?? position;
  }

  /** Unset until there is something to say. */
  #turn(): Turn | undefined {
    const [place, progress] = [this.#use.places.get(this.#id), this.#progress];
    if (progress?.state === "sold_out" || progress?.state === "closed")
      return { stage: progress.state };
    if (this.#refusal?.code === "wrong_state") return { stage: "refused", problem: this.#refusal };
    if (place?.stage === "admitted" && this.#ownStage() === "admitted")
      return { stage: "admitted", passEndsAt: place.passEndsAt };
    if (place?.stage === "waiting") {
      if (!progress) return undefined;
      const position = this.#position(place, progress);
      if (progress.state === "before")
        return { stage: "early", waiting: Math.max(progress.waiting, place.position) };
      const isPaused = progress.state === "paused";
      return { stage: "waiting", position, waitMs: this.#pace.waitMs(position), isPaused };
    }
    if (this.#wantsPlace) return { stage: "joining" };
    if (this.#refusal) return { stage: "refused", problem: this.#refusal };
    if (!progress) return undefined;
    return { stage: place?.stage === "admitted" ? "expired" : (place?.stage ?? "outside") };
  }
}
