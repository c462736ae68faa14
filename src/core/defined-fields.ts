/** The named fields that are not undefined, or nothing if there are none. */
export function definedFields<Source extends object, Name extends keyof Source>(
  source: Source,
  names: readonly Name[],
): Pick<Source, Name> | undefined {
  let defined: Partial<Source> | undefined;
  for (const name of names) {
    if (source[name] === undefined) continue;
    defined ??= {};
    defined[name] = source[name];
  }
  return defined as Pick<Source, Name> | undefined;
}
