import sax from "sax";
import { type Archive, damaged } from "./archive.ts";

export type Attributes = Readonly<Partial<Record<string, string>>>;

/** Elements are named without their prefix, which some writers add. */
export interface XmlListener {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

const maxDepth = 64;

/** Feeds a part to the listener, and yields after each piece so that the caller can stop early. */
export async function* scanXml(
  archive: Archive,
  path: string,
  listener: XmlListener,
): AsyncGenerator<void> {
  const parser = sax.parser(true);
  let depth = 0;
  parser.onopentag = ({ name, attributes }) => {
    depth += 1;
    if (depth > maxDepth) throw damaged();
    listener.open?.(localName(name), attributes as Attributes);
  };
  parser.onclosetag = (name) => {
    depth -= 1;
    listener.close?.(localName(name));
  };
  parser.ontext = (text) => listener.text?.(text);
  parser.oncdata = parser.ontext;
  parser.onerror = () => {
    throw damaged();
  };
  const decoder = new TextDecoder();
  for await (const chunk of archive.read(path)) {
    parser.write(decoder.decode(chunk, { stream: true }));
    yield;
  }
  parser.close();
}

export async function readXml(
  archive: Archive,
  path: string,
  listener: XmlListener,
): Promise<void> {
  for await (const _ of scanXml(archive, path, listener));
}

export function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
