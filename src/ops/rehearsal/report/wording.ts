export function count(number: number): string {
  return Math.round(number).toLocaleString("en");
}

export function milliseconds(ms: number): string {
  return `${ms < 10 ? ms.toFixed(1) : count(Math.ceil(ms))} ms`;
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
}

/** Rounded down, so that it reads 100% only if it is. */
export function share(part: number, whole: number): string {
  return whole === 0 ? "none" : `${Math.floor((part * 100_000) / whole) / 1000}%`;
}
