import type { Progress } from "./crowd/send-crowd.ts";
import type { Audience } from "./rehearse.ts";
import { count, milliseconds } from "./report/wording.ts";

const plainEveryMs = 5000;

/** Progress is one line that rewrites itself, or in a pipe or a log, a plain line now and then. */
export class Terminal implements Audience {
  readonly #stream: NodeJS.WriteStream;
  readonly #shoppers: number;
  #isMidLine = false;
  #nextPlainAtMs = 0;

  constructor(stream: NodeJS.WriteStream, shoppers: number) {
    this.#stream = stream;
    this.#shoppers = shoppers;
  }

  say(text: string): void {
    this.#stream.write(`${this.#isMidLine ? "\n" : ""}${text}\n`);
    this.#isMidLine = false;
  }

  show({ atMs, shoppersDone, inLine, unitsSold, answersPerSecond, latency }: Progress): void {
    const line = [
      `${count(atMs / 1000)} s: ${count(shoppersDone)} of ${count(this.#shoppers)} done`,
      ...(inLine > 0 ? [`${count(inLine)} in line`] : []),
      `${count(unitsSold)} sold`,
      `${count(answersPerSecond)} answers/s`,
      ...(latency ? [`p99 ${milliseconds(latency.p99Ms)}`] : []),
    ].join(", ");
    const stream = this.#stream;
    if (stream.isTTY) {
      stream.cursorTo(0);
      // A line that wraps cannot be written over.
      stream.write(line.slice(0, (stream.columns || 80) - 1));
      stream.clearLine(1);
      this.#isMidLine = true;
    } else if (atMs >= this.#nextPlainAtMs) {
      this.#nextPlainAtMs = atMs + plainEveryMs;
      this.say(line);
    }
  }
}
