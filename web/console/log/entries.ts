import type { Answer } from "rushgate/client";
import type { RateRule } from "../../../src/core/fairness.ts";
import { dateTime, money } from "../../shared/format.ts";
import { kinds } from "../campaigns/kinds.ts";
import { nameOf, t } from "../messages/translate.ts";
import { personLabel } from "../people/directory.ts";
import { sellingDetails, type Wording } from "./selling-details.ts";

export type LogEntry = Answer<"listLog">["data"][number];

/** How the log shows a kind's own actions and details. */
export interface LogViews {
  /** Its actions, and the path that their target follows. */
  readonly pages?: readonly (readonly [action: RegExp, path: string])[];
  /** The names of details that mean something else in one action, by "action detail". */
  readonly labels?: Record<string, string>;
  readonly details?: Record<string, (value: never, wording: Wording) => string>;
}

const viewsOfKinds = (): LogViews[] => Object.values(kinds).flatMap(({ log }) => log ?? []);

/** A confirmation is logged even when it is refused, because that uses up its reference. */
export function actionOf({ action, details }: LogEntry): string {
  const isRefused = action === "confirmOrder" && "refused" in details;
  return isRefused ? t("log.refusedPayment") : nameOf("operatorAction", action);
}

/** The server names the audit in English, so that name is translated here. */
export function actorOf({ actor }: LogEntry): string {
  return actor.kind === "system" && actor.id === "audit" ? t("log.auditor") : actor.name;
}

/** The console's page for what an entry acted on, if it has one. */
export function pageOf({ action, target }: LogEntry): string | undefined {
  if (!target) return undefined;
  for (const [pattern, path] of viewsOfKinds().flatMap(({ pages = [] }) => pages)) {
    if (pattern.test(action)) return `${path}/${target}`;
  }
  if (action === "pauseOnMismatch") return `/campaigns/${target}/audit`;
  if (/PromoCode|CodeLot/.test(action)) return `/campaigns/${target}/codes`;
  if (/^(send|test|stop)Message$/.test(action)) return `/campaigns/${target}/messages`;
  if (/Entries$/.test(action)) return `/campaigns/${target}/lists`;
  if (/Campaign|Item|^import|^export/.test(action)) return `/campaigns/${target}`;
  if (/Webhook|^replay/.test(action)) return `/webhooks/${target}`;
  return /Order$|Refund/.test(action) ? `/orders/${target}` : undefined;
}

function shorten(text: string): string {
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

/** Details that mean something else in one action. */
function labelOf(action: string, name: string): string {
  const key = `${action} ${name}`;
  if (key === "adjustOrder name") return "reason";
  return viewsOfKinds().find(({ labels }) => labels?.[key])?.labels?.[key] ?? name;
}

function describeRateRule({ action, subject, count, seconds }: RateRule): string {
  const names = { action: nameOf("crowdAction", action), subject: t(`subject.${subject}`) };
  return t("rateRules.summary", { ...names, count, seconds });
}

/** One line for each detail. Money is in minor units, and says so, only if its campaign or order cannot be read. */
export function detailsOf(
  { action, details }: LogEntry,
  itemName: Wording["itemName"],
  currencyOf: () => string | undefined,
): string[] {
  const wording: Wording = {
    itemName,
    money(value): string {
      const currency = currencyOf();
      return currency ? money(value, currency) : t("log.minorUnits", { value });
    },
  };

  function show(name: string, value: unknown): string {
    if (name === "events" && value === null) return t("webhooks.allEvents");
    if (value === null || value === "") return "—";
    if (typeof value === "boolean") return t(value ? "general.yes" : "general.no");
    if (typeof value === "number" && ["amount", "price", "listPrice"].includes(name)) {
      return wording.money(value);
    }
    const showOwn = viewsOfKinds().find((views) => views.details?.[name])?.details?.[name];
    if (showOwn) return showOwn(value as never, wording);
    const parts = sellingDetails[name]?.(value as never, wording);
    if (parts) return shorten(parts.join("; ")) || "—";
    if (name === "role") return nameOf("role", String(value));
    if (name === "refused") return nameOf("refusal", String(value));
    if (name === "subject") return nameOf("subject", String(value));
    if (name === "mode") return nameOf("blockMode", String(value));
    if (/^(expires|opens|closes|starts|ends)At$|^requiresCodeUntil$/.test(name))
      return dateTime(String(value));
    if (name === "userId") return personLabel(String(value));
    if (name === "item") return itemName(String(value));
    if (/^values?$/.test(name) && "subject" in details && details.subject === "user") {
      // More than these would be cut off.
      return shorten(
        [value]
          .flat()
          .slice(0, 100)
          .map((id) => personLabel(String(id)))
          .join(", "),
      );
    }
    if (name === "values" && Array.isArray(value)) return shorten(value.join(", "));
    if (name === "rateRules" && Array.isArray(value)) {
      return value.map(describeRateRule).join("; ") || "—";
    }
    if (name === "password") return t("log.changed");
    if (name === "lines" && Array.isArray(value)) {
      return value
        .map(
          ({ item, priceType, quantity, seats }) =>
            seats?.join(", ") ?? `${itemName(item, priceType)} × ${quantity}`,
        )
        .join(", ");
    }
    if (Array.isArray(value)) {
      return value.map((each) => (name === "fields" ? nameOf("detail", each) : each)).join(", ");
    }
    return shorten(typeof value === "object" ? JSON.stringify(value) : String(value));
  }
  return Object.entries(details).map(([name, value]) => {
    const label = action.startsWith("export")
      ? nameOf("exportOf", name)
      : nameOf("detail", labelOf(action, name));
    return t("log.detail", { name: label, value: show(name, value) });
  });
}
