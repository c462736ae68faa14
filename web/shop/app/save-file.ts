/** Gives the shopper a file, as a download. */
export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only after asking the shopper.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
