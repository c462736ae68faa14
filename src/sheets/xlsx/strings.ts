import { trimCell } from "../table.ts";
import type { Archive } from "./archive.ts";
import { readXml } from "./xml.ts";

/** Gathers a cell's value, or the runs of one string, leaving out phonetic guides. */
export class TextGatherer {
  #text: string | undefined;
  #isInText = false;
  #isInGuide = false;

  open(name: string): void {
    if (name === "rPh") this.#isInGuide = true;
    this.#isInText = (name === "t" || name === "v") && !this.#isInGuide;
  }

  text(text: string): void {
    if (this.#isInText) this.#text = (this.#text ?? "") + text;
  }

  close(name: string): void {
    if (name === "rPh") this.#isInGuide = false;
    this.#isInText = false;
  }

  take(): string {
    const text = this.#text ?? "";
    this.#text = undefined;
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
  const gatherer = new TextGatherer();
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
