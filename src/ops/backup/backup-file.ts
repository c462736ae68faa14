// A backup is an SQLite database followed by a manifest in JSON, the manifest's length, a SHA-256
// of all that, and a mark. SQLite ignores what follows its pages, so its own tools can read one.
import { createHash } from "node:crypto";
import { appendFileSync, createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import type { Secrets } from "../../runtime/config/secrets.ts";

export interface Manifest {
  /** All that was committed before this moment is in the backup. */
  readonly startedAt: string;
  /** The generated ones. Those that were given as variables are the operator's to keep. */
  readonly secrets: Secrets | undefined;
}

/** A file that cannot be restored. Its message says why. */
export class UnfitBackup extends Error {
  override readonly name = "UnfitBackup";
}

const mark = Buffer.from("rushgate backup 1\n");
const lengthBytes = 4;
const digestBytes = 32;
const footerBytes = lengthBytes + digestBytes + mark.length;

/** Turns a copy of the database into a backup, and flushes it. */
export async function appendManifest(file: string, manifest: Manifest): Promise<void> {
  const json = Buffer.from(JSON.stringify(manifest));
  const length = Buffer.alloc(lengthBytes);
  length.writeUInt32BE(json.length);
  appendFileSync(file, Buffer.concat([json, length]));
  appendFileSync(file, Buffer.concat([await digestOf(file), mark]), { flush: true });
}

/** Verifies the whole file's checksum before trusting any of it. */
export async function readManifest(file: string): Promise<Manifest & { databaseBytes: number }> {
  const handle = await open(file);
  const read = async (position: number, length: number): Promise<Buffer> =>
    (await handle.read(Buffer.alloc(length), 0, length, position)).buffer;
  try {
    const footerAt = (await handle.stat()).size - footerBytes;
    const footer = await read(Math.max(footerAt, 0), footerBytes);
    if (!footer.subarray(-mark.length).equals(mark)) {
      throw new UnfitBackup("it was cut short, or was not made by `rushgate backup`");
    }
    const digest = footer.subarray(lengthBytes, -mark.length);
    if (!digest.equals(await digestOf(file, footerAt + lengthBytes))) {
      throw new UnfitBackup("it is damaged, since its checksum does not match");
    }
    const length = footer.readUInt32BE();
    const databaseBytes = footerAt - length;
    return { ...JSON.parse((await read(databaseBytes, length)).toString()), databaseBytes };
  } finally {
    await handle.close();
  }
}

async function digestOf(file: string, bytes = Number.POSITIVE_INFINITY): Promise<Buffer> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file, { end: bytes - 1 })) hash.update(chunk);
  return hash.digest();
}
