import { saveFile } from "../app/save-file.ts";

/** Gives the shopper a file that the command line can check. */
export function saveRecord(name: string, record: object): void {
  saveFile(name, new Blob([JSON.stringify(record, null, 2)], { type: "application/json" }));
}
