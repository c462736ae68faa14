import { trimCell } from "../table.ts";
import type { Archive } from "./archive.ts";
import { readXml } from "./xml.ts";

/** Gathers the text of one kind of element: a value (`v`), or a string's runs (`t`) less its phonetic guides. */
export class TextGatherer {
  readonly #element: "t" | "v";
  #text = "";
  #isInText = false;
  #isInGuide = false;

  constructor(element: "t" | "v") {
    this.#element = element;
  }

  open(name: string): void {
    if (name === "rPh") this.#isInGuide = true;
    this.#isInText = name === this.#element && !this.#isInGuide;
  }

  text(text: string): void {
    if (this.#isInText) this.#text += text;
  }

  close(name: string): void {
    if (name === "rPh") this.#isInGuide = false;
    this.#isInText = false;
  }

  take(): string {
    const text = this.#text;
    this.#text = "";
    // The format spells characters that XML cannot hold as _x000D_.
    return trimCell(
      text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      ),
    );
  }
}

export async function readSharedStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  const gatherer = new TextGatherer("t");
  await readXml(archive, path, {
    open: (name) => gatherer.open(name),
    text: (text) => gatherer.text(text),
    close(name) {
      gatherer.close(name);
      if (name === "si") strings.push(gatherer.take());
    },
  });
  return strings;
}
