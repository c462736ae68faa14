import { LRUCache } from "lru-cache";

export const mebibyte = 1024 * 1024;

type Options<Key, Value, Context> = Omit<
  LRUCache.OptionsBase<Key, Value, Context>,
  "max" | "maxSize" | "maxEntrySize"
>;

/** What the cache itself spends on an entry. */
const entryBytes = 100;

/**
 * An LRU cache with a limit in bytes. A value that is larger than the whole limit
 * is kept alone, because refusing it would have every reader load it again.
 * A value is measured when it is set, and must not grow afterwards.
 */
export class ByteCache<
  Key extends NonNullable<unknown>,
  Value extends NonNullable<unknown>,
  Context = unknown,
> extends LRUCache<Key, Value, Context> {
  constructor(mebibytes: number, options: Options<Key, Value, Context> = {}) {
    const maxSize = mebibytes * mebibyte;
    const { sizeCalculation = (value: Value, key: Key): number => bytesOf(value) + bytesOf(key) } =
      options;
    super({
      ...options,
      maxSize,
      sizeCalculation: (value, key) => Math.min(entryBytes + sizeCalculation(value, key), maxSize),
    });
  }
}

/** An estimate of the memory behind plain data that has no cycles. It errs on the large side. */
export function bytesOf(value: unknown): number {
  if (typeof value === "string") return 24 + 2 * value.length;
  if (typeof value !== "object" || value === null) return 16;
  if (ArrayBuffer.isView(value)) return 100 + value.byteLength;
  const parts = value instanceof Map || value instanceof Set ? value : Object.values(value);
  let bytes = 48;
  for (const part of parts) bytes += bytesOf(part);
  return bytes;
}
