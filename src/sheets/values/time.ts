import { Temporal } from "temporal-polyfill";
import { badValue, type CellFault } from "../faults.ts";

const maxLength = 60;
const advice = "Write it like 2027-01-05 09:30";

const months = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

const datePatterns = [
  /^(?<year>\d{4}) ?[-/.年] ?(?<month>\d\d?) ?[-/.月] ?(?<day>\d\d?)(?!\d) ?[日号]?/,
  // Wherever dates are written with dots, the day comes first.
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})(?!\d)\.?/,
  /^(?<first>\d\d?)[-/](?<second>\d\d?)[-/](?<year>\d{4})(?!\d)/,
  /^(?<day>\d\d?)[- ](?<monthName>[a-z]{3})[a-z]*\.?[- ](?<year>\d{4})(?!\d)/,
  /^(?<monthName>[a-z]{3})[a-z]*\.? (?<day>\d\d?),? (?<year>\d{4})(?!\d)/,
];

const clockPattern = new RegExp(
  "^(?:t|,? ?)(?<period>凌晨|早上|上午|中午|下午|晚上)? ?" +
    String.raw`(?<hour>\d\d?)(?:[:时点](?<minute>\d\d)分?|[时点]整?|(?= ?[ap]m))` +
    String.raw`(?::?(?<second>\d\d)(?:[.,](?<fraction>\d{1,9}))?秒?)? ?(?<meridiem>[ap]m)? ?` +
    String.raw`(?<offset>z|utc|gmt|(?:utc|gmt)?[+-]\d\d(?::?\d\d)?)?$`,
);

type Parts = Partial<Record<string, string>>;

/** Epoch milliseconds. A date alone is the start of that day. */
export function readTime(text: string, timeZone: string): number | CellFault {
  const unreadable = badValue(text, `which is not a date and time. ${advice}`);
  if (text.length > maxLength) return unreadable;
  const plain = text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
  const match = datePatterns.map((pattern) => pattern.exec(plain)).find(Boolean);
  if (!match?.groups) return unreadable;
  const rest = plain.slice(match[0].length);
  const clock: Parts | undefined = rest === "" ? {} : clockPattern.exec(rest)?.groups;
  if (!clock) return unreadable;
  const date = readDate(match.groups);
  if (!date) return badValue(text, `in which either number could be the month. ${advice}`);
  const hour = readHour(clock);
  if (hour === undefined) return unreadable;

  try {
    const wall = Temporal.PlainDateTime.from(
      {
        ...date,
        hour,
        minute: Number(clock.minute ?? 0),
        second: Number(clock.second ?? 0),
        millisecond: Number((clock.fraction ?? "").padEnd(3, "0").slice(0, 3)),
      },
      { overflow: "reject" },
    );
    if (rest === "") return wall.toPlainDate().toZonedDateTime(timeZone).epochMilliseconds;
    const zone = clock.offset ? clock.offset.replace(/^(z|utc|gmt)/, "") || "UTC" : timeZone;
    return toInstant(wall, zone, text);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return badValue(text, `which is not on the calendar or the clock. ${advice}`);
  }
}

function readDate(parts: Parts): { year: number; month: number; day: number } | undefined {
  const year = Number(parts.year);
  if (parts.first === undefined) {
    const month = parts.monthName ? months.indexOf(parts.monthName) + 1 : Number(parts.month);
    return { year, month, day: Number(parts.day) };
  }
  const both = [Number(parts.first), Number(parts.second)];
  const [month, day] = [Math.min(...both), Math.max(...both)];
  return day > 12 || day === month ? { year, month, day } : undefined;
}

function readHour({ hour: written, period, meridiem }: Parts): number | undefined {
  const hour = Number(written ?? 0);
  if (period === "中午") return hour < 3 ? hour + 12 : hour;
  // 上午12点 is midnight to Windows and noon to most people; 晚上12点 may be either day's.
  if (hour === 12 && (period === "上午" || period === "早上")) return undefined;
  if (period === "晚上" && (hour === 12 || hour < 5)) return undefined;
  if (meridiem === "pm" || period === "下午" || period === "晚上") {
    return hour < 12 ? hour + 12 : hour;
  }
  if (meridiem || period) return hour > 12 ? undefined : hour % 12;
  return hour;
}

function toInstant(wall: Temporal.PlainDateTime, zone: string, text: string): number | CellFault {
  const earlier = wall.toZonedDateTime(zone, { disambiguation: "earlier" });
  const later = wall.toZonedDateTime(zone, { disambiguation: "later" });
  if (earlier.epochMilliseconds === later.epochMilliseconds) return earlier.epochMilliseconds;
  if (!earlier.toPlainDateTime().equals(wall)) {
    return badValue(text, `which the clocks in ${zone} skip. Choose another time`);
  }
  const fix = `Add the offset, ${earlier.offset} or ${later.offset}`;
  return badValue(text, `which the clocks in ${zone} show twice. ${fix}`);
}
