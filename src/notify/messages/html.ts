import validator from "validator";

/** Only `html` makes these, so no text can pass for markup. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type { Markup };

type Content = Markup | string | number | false | undefined | readonly Content[];

/** Escapes all that is put into it. `false` and `undefined` leave nothing. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...contents.map(sourceOf)));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  return content === false || content === undefined ? "" : validator.escape(`${content}`);
}

/** Text with its line breaks. */
export function lines(text: string): Markup {
  return html`${text.split(/\r?\n/).map((line, index) => [index > 0 && html`<br>`, line])}`;
}
