import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { encrypted, FileFault } from "../faults.ts";
import { maxUnzippedBytes } from "../sheet.ts";

const maxEntries = 10_000;

export function damaged(): FileFault {
  return new FileFault("The workbook is damaged or incomplete. Open it and save it again.");
}

/** A workbook's zip. */
export class Archive {
  readonly #zip: ZipFile;
  readonly #entries: ReadonlyMap<string, Entry>;
  #bytesLeft = maxUnzippedBytes;

  private constructor(zip: ZipFile, entries: ReadonlyMap<string, Entry>) {
    this.#zip = zip;
    this.#entries = entries;
  }

  static async open(bytes: Buffer): Promise<Archive> {
    try {
      const zip = await fromBufferPromise(bytes, { validateEntrySizes: false });
      if (zip.entryCount > maxEntries) throw tooLarge();
      const entries = new Map<string, Entry>();
      let unzippedBytes = 0;
      for await (const entry of zip.eachEntry()) {
        if (entry.isEncrypted()) throw encrypted();
        entries.set(entry.fileName.toLowerCase(), entry);
        // The directory may lie. Inflating is far quicker than parsing, so all is measured first.
        for await (const chunk of await zip.openReadStreamPromise(entry)) {
          unzippedBytes += chunk.length;
          if (unzippedBytes > maxUnzippedBytes) throw tooLarge();
        }
      }
      return new Archive(zip, entries);
    } catch (error) {
      throw error instanceof FileFault ? error : damaged();
    }
  }

  has(path: string): boolean {
    return this.#entries.has(path.toLowerCase());
  }

  /** Bounds what is used many times over: a part, a shared string or a merged cell. */
  count(bytes: number): void {
    this.#bytesLeft -= bytes;
    if (this.#bytesLeft < 0) throw tooLarge();
  }

  /** Inflates a part a little at a time. */
  async *read(path: string): AsyncGenerator<Buffer> {
    const entry = this.#entries.get(path.toLowerCase());
    if (!entry) throw damaged();
    try {
      for await (const chunk of await this.#zip.openReadStreamPromise(entry)) {
        this.count(chunk.length);
        yield chunk;
      }
    } catch (error) {
      throw error instanceof FileFault ? error : damaged();
    }
  }
}

function tooLarge(): FileFault {
  const limit = maxUnzippedBytes / 2 ** 20;
  return new FileFault(`The workbook is over ${limit} MB when unzipped. Split it up.`, "too_large");
}
