import { html, type Markup } from "./markup.ts";

export interface Series {
  readonly name: string;
  /** Lines differ in their dashes as well as their colours. */
  readonly look: "main" | "second" | "limit";
  readonly points: readonly (readonly [seconds: number, value: number])[];
}

const [width, height] = [880, 250];
const [left, right, top, bottom] = [64, width - 24, 12, height - 44];

/** Lines over time. `description` says in words what they show. */
export function chart(description: string, series: readonly Series[]): Markup {
  const points = series.flatMap((each) => each.points);
  const across = ticksUpTo(Math.max(0, ...points.map(([seconds]) => seconds)), 10);
  const up = ticksUpTo(Math.max(0, ...points.map(([, value]) => value)), 5);
  const x = (seconds: number): string =>
    (left + ((right - left) * seconds) / (across.at(-1) ?? 1)).toFixed(1);
  const y = (value: number): string =>
    (bottom - ((bottom - top) * value) / (up.at(-1) ?? 1)).toFixed(1);
  const label = (tick: number): string => tick.toLocaleString("en");

  const grid = up.map(
    (tick) => html`<path class="grid" d="M${left} ${y(tick)}H${right}"/>
<text x="${left - 8}" y="${y(tick)}" dy="4" text-anchor="end">${label(tick)}</text>`,
  );
  const times = across.map(
    (tick) =>
      html`<text x="${x(tick)}" y="${bottom + 18}" text-anchor="middle">${label(tick)}</text>`,
  );
  // The last step has no length, which draws a lone point as a dot.
  const lines = series
    .filter((each) => each.points.length > 0)
    .map(
      (each) =>
        html`<path class="line ${each.look}" d="M${each.points.map(([seconds, value]) => `${x(seconds)} ${y(value)}`).join("L")}h0"/>`,
    );
  const legend = series.map(
    ({ name, look }) =>
      html`<li><svg width="32" height="10" aria-hidden="true"><path class="line ${look}" d="M2 5H30"/></svg> ${name}</li>`,
  );
  return html`<ul class="legend">${legend}</ul>
<div class="wide" role="img" aria-label="${description}" tabindex="0">
<svg class="chart" viewBox="0 0 ${width} ${height}" aria-hidden="true">${grid}${times}
<text x="${(left + right) / 2}" y="${height - 4}" text-anchor="middle">seconds from the opening</text>
${lines}</svg></div>`;
}

/** Round numbers from 0 to the first that is not below `most`, in about that many steps. */
function ticksUpTo(most: number, steps: number): number[] {
  const rough = (most || 1) / steps;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  return Array.from({ length: Math.ceil((most || 1) / step) + 1 }, (_, index) => index * step);
}
