import { crc32 } from "node:zlib";

/** `identity` recognises a fault in later audits, so it must leave out counts that change. */
export type Report = (problem: string, identity?: string) => void;

/** Only a fault in the records that say who has which stock stops a sale. */
type Subject = "stock" | "other";

const mostProblems = 100;
const mostDigests = 1000;

/** What an audit has found wrong. */
export class Findings {
  readonly problems: string[] = [];
  readonly #digests = new Set<string>();
  /** A checksum of the findings beyond the limit, so that many old faults cannot hide a new one. */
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
