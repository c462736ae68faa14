const maxChunkLength = 2048;

/** Numbers in order, with their indexes, at about ten bytes each. A tree would take ten times that. */
export class SortedNumbers {
  readonly #chunks: number[][] = [];
  #size = 0;

  get size(): number {
    return this.#size;
  }

  add(value: number): void {
    if (this.#chunks.length === 0) this.#chunks.push([]);
    const index = Math.min(this.#chunkOf(value), this.#chunks.length - 1);
    const chunk = this.#chunks[index] as number[];
    chunk.splice(countBelow(chunk, value), 0, value);
    if (chunk.length > maxChunkLength)
      this.#chunks.splice(
        index,
        1,
        chunk.slice(0, maxChunkLength / 2),
        chunk.slice(maxChunkLength / 2),
      );
    this.#size += 1;
  }

  has(value: number): boolean {
    const chunk = this.#chunks[this.#chunkOf(value)] ?? [];
    return chunk[countBelow(chunk, value)] === value;
  }

  /** One of them, if it is there more than once. */
  delete(value: number): void {
    const index = this.#chunkOf(value);
    const chunk = this.#chunks[index] ?? [];
    const at = countBelow(chunk, value);
    if (chunk[at] !== value) return;
    chunk.splice(at, 1);
    if (chunk.length === 0) this.#chunks.splice(index, 1);
    this.#size -= 1;
  }

  deleteUpTo(limit: number): void {
    for (let first = this.at(0); first !== undefined && first <= limit; first = this.at(0))
      this.delete(first);
  }

  countBelow(value: number): number {
    const index = this.#chunkOf(value);
    let count = countBelow(this.#chunks[index] ?? [], value);
    for (let before = 0; before < index; before++) count += this.#chunks[before]?.length ?? 0;
    return count;
  }

  at(index: number): number | undefined {
    let rest = index;
    for (const chunk of this.#chunks) {
      if (rest < chunk.length) return chunk[rest];
      rest -= chunk.length;
    }
    return undefined;
  }

  /** The first chunk that ends at the value or above it. */
  #chunkOf(value: number): number {
    return firstWhere(
      this.#chunks.length,
      (index) => (this.#chunks[index]?.at(-1) ?? Infinity) >= value,
    );
  }
}

function countBelow(sorted: readonly number[], value: number): number {
  return firstWhere(sorted.length, (index) => (sorted[index] as number) >= value);
}

function firstWhere(length: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
