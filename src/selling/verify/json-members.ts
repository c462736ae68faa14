const maxObjectLength = 16 * 2 ** 20;

/**
 * Reads one member of a JSON object that may be too large to hold: the object that it is, or each
 * object of the array that it is. Throws if the text is cut short.
 */
export async function* objectsUnder(
  name: string,
  chunks: AsyncIterable<string>,
): AsyncGenerator<unknown> {
  let [depth, isInString, isEscaped] = [0, false, false];
  /** The latest string at the top level, which is the name of any object or array that follows. */
  let member = "";
  /** The object that is being read, as far as the chunks before this one had it. */
  let open: { readonly depth: number; text: string } | undefined;
  for await (const chunk of chunks) {
    let from = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk[at];
      if (isInString) {
        if (character === '"' && !isEscaped) isInString = false;
        else if (depth === 1 && member.length <= name.length) member += character;
        isEscaped = character === "\\" && !isEscaped;
      } else if (character === '"') {
        isInString = true;
        if (depth === 1) member = "";
      } else if (character === "{" || character === "[") {
        if (character === "{" && !open && member === name) [open, from] = [{ depth, text: "" }, at];
        depth += 1;
      } else if (character === "}" || character === "]") {
        depth -= 1;
        if (open?.depth !== depth) continue;
        yield JSON.parse(open.text + chunk.slice(from, at + 1));
        open = undefined;
      }
    }
    if (!open) continue;
    open.text += chunk.slice(from);
    if (open.text.length > maxObjectLength) throw new Error(`an object in ${name} is too large`);
  }
  if (depth !== 0 || isInString) throw new Error("it is cut short");
}
