/** Joins a key of two parts. The first part must be one that cannot contain a space. */
export function pairKey(first: string, second: string): string {
  return `${first} ${second}`;
}

export function splitPairKey(key: string): [string, string] {
  const space = key.indexOf(" ");
  return [key.slice(0, space), key.slice(space + 1)];
}
