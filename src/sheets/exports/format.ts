import { LRUCache } from "lru-cache";
import { Temporal } from "temporal-polyfill";
import type { Campaign, Instant } from "../../core/campaign.ts";
import { minorDigits, moneyText } from "../../core/money.ts";

const minuteMs = 60_000;

/** Every sum of money has these two columns, which `ExportFormat.money` fills. */
export function moneyColumns(...names: string[]): string[] {
  return names.flatMap((name) => [name, `${name}Minor`]);
}

/** Writes a campaign's money and times as a spreadsheet's reader expects them. */
export class ExportFormat {
  readonly #currency: string;
  readonly #isWhole: boolean;
  readonly #offsets: LRUCache<number, { readonly ms: number; readonly text: string }>;

  constructor({ currency, timeZone }: Pick<Campaign, "currency" | "timeZone">) {
    this.#currency = currency;
    this.#isWhole = minorDigits(currency) === 0;
    // Asking the zone is slow, and its offset changes only between minutes.
    this.#offsets = new LRUCache({
      max: 256,
      memoMethod(minute) {
        const instant = Temporal.Instant.fromEpochMilliseconds(minute * minuteMs);
        const { offset, offsetNanoseconds } = instant.toZonedDateTimeISO(timeZone);
        return { ms: offsetNanoseconds / 1e6, text: offset };
      },
    });
  }

  /** In major units. A long run of digits would be guarded as text, so whole units stay a number. */
  money(minorUnits: number): string | number {
    return this.#isWhole ? minorUnits : moneyText(minorUnits, this.#currency);
  }

  time(at: Instant | null | undefined): string | undefined {
    if (at === null || at === undefined) return undefined;
    const { ms, text } = this.#offsets.memo(Math.floor(at / minuteMs));
    return new Date(at + ms).toISOString().slice(0, -1) + text;
  }
}
