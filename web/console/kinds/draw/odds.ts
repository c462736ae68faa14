import { million } from "../../../../src/kinds/draw/rules/proof.ts";
import { parseWhole } from "../../../shared/amounts.ts";
import { parsePercent, percentText } from "../../forms/percent.ts";

const fraction = /^([\d,]+)\s*(?:\/|in)\s*([\d,]+)$/i;

/**
 * From "0.5", "0.5%", "1/200" or "1 in 200" to wins per million draws. A fraction is rounded down,
 * so that six prizes at 1/6 still fit.
 */
export function parseOdds(typed: string): number | undefined {
  const ppm = parsePercent(typed) ?? parseFraction(typed.normalize("NFKC").trim());
  return ppm !== undefined && ppm <= million ? ppm : undefined;
}

function parseFraction(text: string): number | undefined {
  const [wins, draws] = (fraction.exec(text) ?? []).slice(1).map(parseWhole);
  if (!wins || !draws || wins > draws) return undefined;
  // A prize that was meant to be rare must not become impossible.
  return Math.floor((wins * million) / draws) || undefined;
}

/** As an exact percentage. */
export function oddsText(oddsPpm: number): string {
  return `${percentText(oddsPpm)}%`;
}
