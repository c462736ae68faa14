import type { Problem } from "rushgate/client";
import { normaliseDocument } from "../../../../src/kinds/ticketing/rules/document-number.ts";
import { t } from "../../messages/translate.ts";
import { say } from "./messages.ts";
import type { Holder, Place, TicketDraft } from "./ticket-draft.ts";

export function holdersOf(draft: TicketDraft, places: readonly Place[]): Holder[] {
  return places.map(({ key }) => ({ name: "", document: "", ...draft.holders[key] }));
}

export interface RefusedDocument {
  readonly document: string;
  readonly order: Problem["order"];
}

export function explainDocument({ order }: Pick<Problem, "order">): string {
  if (!order) return say("holder.used");
  return say(order.status === "held" ? "holder.inUnpaidOrder" : "holder.inOwnOrder");
}

/** What is wrong with each holder. */
export function faultsOf(holders: readonly Holder[], refused?: RefusedDocument): Partial<Holder>[] {
  const numbers = holders.map(({ document }) => normaliseDocument(document));

  function documentFault(typed: string, at: number): string | undefined {
    if (!typed.trim()) return t("form.missing");
    if (!numbers[at]) return say("holder.badDocument");
    if (numbers.indexOf(numbers[at]) < at) return say("holder.twice");
    return typed === refused?.document ? explainDocument(refused) : undefined;
  }

  return holders.map(({ name, document }, at) => ({
    name: name.trim() ? undefined : t("form.missing"),
    document: documentFault(document, at),
  }));
}

export function areComplete(holders: readonly Holder[]): boolean {
  return faultsOf(holders).every(({ name, document }) => !name && !document);
}
