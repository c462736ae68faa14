import { createCipheriv, createDecipheriv, randomBytes, randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Duplex } from "node:stream";

type Done = (error?: Error | null) => void;

const blockBytes = 64 * 1024;

/**
 * Passes bytes on through a temporary file, so that the writer never waits for the reader. They
 * can be people's documents, so the file is encrypted with a key that only this process has.
 */
export class Spool extends Duplex {
  readonly #secret = [randomBytes(32), randomBytes(16)] as const;
  readonly #cipher = createCipheriv("aes-256-ctr", ...this.#secret);
  readonly #decipher = createDecipheriv("aes-256-ctr", ...this.#secret);
  readonly #file: FileHandle;
  readonly #onGrowth: (bytes: number) => void;
  #written = 0;
  #read = 0;
  #isWhole = false;
  #isReaderWaiting = false;

  static async open(onGrowth: (bytes: number) => void): Promise<Spool> {
    const path = join(tmpdir(), `rushgate-${randomUUID()}`);
    const file = await open(path, "wx+", 0o600);
    // Once unlinked, the file is freed when its handle closes, even if the process is killed.
    await unlink(path);
    return new Spool(file, onGrowth);
  }

  private constructor(file: FileHandle, onGrowth: (bytes: number) => void) {
    super({ highWaterMark: blockBytes });
    this.#file = file;
    this.#onGrowth = onGrowth;
  }

  override _writev(chunks: { chunk: Buffer }[], done: Done): void {
    const bytes = this.#cipher.update(Buffer.concat(chunks.map(({ chunk }) => chunk)));
    this.#file.appendFile(bytes).then(() => {
      this.#written += bytes.length;
      this.#onGrowth(this.#written);
      if (this.#isReaderWaiting) this._read();
      done();
    }, done);
  }

  override _final(done: Done): void {
    this.#isWhole = true;
    if (this.#isReaderWaiting) this._read();
    done();
  }

  override _read(): void {
    const length = Math.min(this.#written - this.#read, blockBytes);
    this.#isReaderWaiting = length === 0 && !this.#isWhole;
    if (length > 0) this.#readBlock(length).catch((error: Error) => this.destroy(error));
    else if (this.#isWhole) this.push(null);
  }

  override _destroy(error: Error | null, done: Done): void {
    this.#file.close().then(() => done(error), done);
  }

  async #readBlock(length: number): Promise<void> {
    const block = Buffer.allocUnsafe(length);
    const { bytesRead } = await this.#file.read(block, 0, length, this.#read);
    this.#read += bytesRead;
    this.push(this.#decipher.update(block.subarray(0, bytesRead)));
  }
}
