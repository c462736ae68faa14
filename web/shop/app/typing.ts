// Longer than the gap between two keys, even on a phone.
const pauseMs = 2000;

let typedAt = Number.NEGATIVE_INFINITY;
addEventListener("input", () => {
  typedAt = performance.now();
});

/** Resolves once nothing is being typed, so that a form is not read in the middle of a word. */
export async function afterTyping(): Promise<void> {
  const leftMs = typedAt + pauseMs - performance.now();
  if (leftMs <= 0) return;
  await new Promise((resolve) => setTimeout(resolve, leftMs));
  return afterTyping();
}
