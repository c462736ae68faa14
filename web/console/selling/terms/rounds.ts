import { maxStock } from "../../campaigns/campaign.ts";
import type { FieldReader } from "../../forms/field-reader.ts";
import { readRequiredTime } from "../../forms/read-time.ts";
import { toWallTime } from "../../forms/wall-time.ts";
import type { SectionForm } from "./section.ts";

export interface RoundForm {
  opensAt: string;
  closesAt: string;
  /** Units, by item key. */
  release: Record<string, string>;
}

declare module "./section.ts" {
  interface SellingForm {
    rounds: RoundForm[];
  }
}

function readRelease(
  fields: FieldReader,
  path: string,
  { release }: RoundForm,
  itemKeys: readonly string[] | undefined,
): Record<string, number> {
  return Object.fromEntries(
    Object.entries(release)
      .filter(([key, typed]) => typed.trim() !== "" && (itemKeys?.includes(key) ?? true))
      .map(([key, typed]) => [key, fields.whole(`${path}.release.${key}`, typed, 0, maxStock)]),
  );
}

export const rounds: SectionForm = {
  formOf: (campaign) => ({
    rounds:
      campaign?.rounds.map(({ opensAt, closesAt, release }) => ({
        opensAt: toWallTime(opensAt, campaign.timeZone),
        closesAt: toWallTime(closesAt, campaign.timeZone),
        release: Object.fromEntries(
          Object.entries(release).map(([key, units]) => [key, `${units}`]),
        ),
      })) ?? [],
  }),
  read: (fields, { rounds, timeZone }, itemKeys) => ({
    rounds: rounds.map((round, index) => {
      const path = `rounds[${index}]`;
      const time = (name: "opensAt" | "closesAt"): string =>
        readRequiredTime(fields, `${path}.${name}`, round[name], timeZone);
      return {
        opensAt: time("opensAt"),
        closesAt: time("closesAt"),
        release: readRelease(fields, path, round, itemKeys),
      };
    }),
  }),
};
