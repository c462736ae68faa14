import type { Campaign, Instant } from "../../domain/campaign.ts";
import { bargainTable } from "../../store/bargains.ts";
import { drawTable } from "../../store/draws.ts";
import { presentBargain } from "../schemas/bargain.ts";
import { presentDraw } from "../schemas/draw.ts";
import type { Export } from "./send-csv.ts";

export function bargainsExport(campaign: Campaign, now: Instant): Export {
  return {
    name: `bargains-${campaign.id}`,
    columns: [
      ...["id", "userId", "item", "status", "startPrice", "price", "floorPrice"],
      ...["cuts", "cutsMade", "createdAt", "expiresAt", "orderNo"],
    ],
    async *records(session) {
      for await (const page of bargainTable.all(session, campaign.id))
        for (const bargain of page)
          yield { ...presentBargain(bargain, campaign, now), userId: bargain.userId };
    },
  };
}

export function drawsExport({ id }: Campaign): Export {
  return {
    name: `draws-${id}`,
    columns: ["at", "userId", "number", "roll", "rolled", "downgrade", "prize", "orderNo"],
    async *records(session) {
      for await (const page of drawTable.all(session, id)) yield* page.map(presentDraw);
    },
  };
}
