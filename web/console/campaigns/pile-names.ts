import { t } from "../messages/translate.ts";
import type { FullCampaign, Stock } from "./campaign.ts";

/** Nothing is sold on a board or in a draw. */
export function pileName({ kind }: FullCampaign, pile: keyof Stock): string {
  if (kind === "draw") return t(`prizeStock.${pile}`);
  return t(kind === "tasks" && pile === "sold" ? "board.taken" : `stock.${pile}`);
}
