import { readFile } from "node:fs/promises";
import { isRefusal } from "../../core/refusal.ts";
import type { Services } from "../../http/services.ts";

export const actor = { kind: "command_line", id: "", name: "rushgate demo" } as const;

/** Stores a file of pictures/, and returns its id. */
export async function addPicture({ pictures }: Services, name: string): Promise<string> {
  const bytes = await readFile(new URL(`pictures/${name}.webp`, import.meta.url));
  const added = await pictures.add(bytes, { actor, action: "uploadPicture" });
  if (isRefusal(added)) throw new Error(`The sample picture "${name}" could not be stored.`);
  return added.id;
}
