import { moneyText } from "../../shared/amounts.ts";

export const listSeparators = /[,，、;；\n]/g;

/** The different entries of a list that is typed with commas, or one to a line. */
export function splitList(typed: string): string[] {
  return [...new Set(typed.split(listSeparators).map((entry) => entry.trim()))].filter(Boolean);
}

export function optionalMoneyText(amount: number | null | undefined, currency: string): string {
  return typeof amount === "number" ? moneyText(amount, currency) : "";
}

/** Such as `item-3`, since most operators have no use for a key of their own. */
export function freeKey(prefix: string, others: readonly { key: string }[]): string {
  const taken = new Set(others.map(({ key }) => key));
  let number = others.length + 1;
  while (taken.has(`${prefix}-${number}`)) number++;
  return `${prefix}-${number}`;
}
