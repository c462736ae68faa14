/** HTML that is safe as it stands. Only `html` makes it. */
export interface Markup {
  readonly markup: string;
}

type Part = string | number | Markup | readonly Markup[] | false;

/** Escapes everything that is put into it, unless that came from here. */
export function html(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: String.raw({ raw: literals }, ...parts.map(write)) };
}

function write(part: Part): string {
  if (part === false) return "";
  if (typeof part !== "object")
    return `${part}`.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return "markup" in part ? part.markup : part.map(write).join("");
}

/** The first cell of each row heads it. A table that is too wide scrolls, also by keyboard. */
export function table(
  caption: string,
  headings: readonly string[],
  rows: readonly (readonly string[])[],
): Markup {
  const body = rows.map(
    ([first = "", ...rest]) =>
      html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>\n`,
  );
  return html`<div class="wide" role="group" aria-label="${caption}" tabindex="0"><table>
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`;
}
