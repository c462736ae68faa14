import { crc32 } from "node:zlib";

/** `identity` must stay the same while the sale goes on around the fault, as the counts in its text do not. */
export type Report = (problem: string, identity?: string) => void;

/** Only a fault in the records that say who has which stock stops a sale. */
type Subject = "stock" | "other";

const mostProblems = 100;
const mostDigests = 1000;

/** What an audit has found wrong. */
export class Findings {
  readonly problems: string[] = [];
  readonly #digests = new Set<string>();
  /** A checksum of those that did not fit, so that no number of old faults hides a new one. */
  readonly #rest = new Map<Subject, number>();

  readonly stock: Report = (problem, identity = problem) => this.#add("stock", problem, identity);
  readonly other: Report = (problem, identity = problem) => this.#add("other", problem, identity);

  get digests(): string[] {
    return [
      ...this.#digests,
      ...Array.from(this.#rest, ([subject, sum]) => `${subject} and ${sum}`),
    ];
  }

  #add(subject: Subject, problem: string, identity: string): void {
    if (this.problems.length < mostProblems) this.problems.push(problem);
    const checksum = crc32(identity);
    if (this.#digests.size < mostDigests) this.#digests.add(`${subject} ${checksum}`);
    else this.#rest.set(subject, ((this.#rest.get(subject) ?? 0) + checksum) | 0);
  }
}

export function isAboutStock(digest: string): boolean {
  return digest.startsWith("stock");
}
