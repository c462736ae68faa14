/** Gives the shopper a file that the command line can check. */
export function saveRecord(name: string, record: object): void {
  const file = new Blob([JSON.stringify(record, null, 2)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only after asking the shopper.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
