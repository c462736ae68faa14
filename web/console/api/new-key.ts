/** For a call that may be sent again. `randomUUID` is missing on a page served over plain HTTP. */
export function newKey(): string {
  const parts = crypto.getRandomValues(new Uint32Array(3));
  return `console-${Array.from(parts, (part) => part.toString(36)).join("")}`;
}
