import type { Answer } from "rushgate/client";
import { dateTime } from "../../../../shared/format.ts";
import { t } from "../../../messages/translate.ts";

type Programme = Answer<"getShowInFull">;
export type Night = Programme["performances"][number];

export function startOf({ rules, timeZone }: Night): string {
  return rules.startsAt ? dateTime(rules.startsAt, timeZone) : t("shows.noDate");
}
