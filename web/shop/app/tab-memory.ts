// What a shopper has filled in. It outlasts a reload and a trip to a sign-in page, but not the tab.

const prefix = "rushgate:shop:";
const remembered = new Map<string, unknown>();

function stored<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // Without storage, it lasts until the page is left.
    return undefined;
  }
}

export function recall<Value>(key: string): Value | undefined {
  const value =
    remembered.get(key) ?? stored((storage) => JSON.parse(storage.getItem(prefix + key) ?? "null"));
  return (value ?? undefined) as Value | undefined;
}

export function remember(key: string, value: unknown): void {
  remembered.set(key, value);
  stored((storage) => storage.setItem(prefix + key, JSON.stringify(value)));
}

export function forget(key: string): void {
  remembered.delete(key);
  stored((storage) => storage.removeItem(prefix + key));
}

export function forgetTabMemory(): void {
  remembered.clear();
  for (const key of stored(Object.keys) ?? []) {
    if (key.startsWith(prefix)) forget(key.slice(prefix.length));
  }
}
