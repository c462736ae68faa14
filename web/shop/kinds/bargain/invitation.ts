import type { Bargain, Campaign, Item } from "rushgate/client";
import { money } from "../../../shared/format.ts";
import { pictureUrl } from "../../app/client.ts";
import { shop } from "../../app/shop.ts";
import { say } from "./messages.ts";

export interface Invitation {
  readonly title: string;
  readonly description: string;
  readonly link: string;
  readonly imageUrl: string | undefined;
}

/** It leaves out the present price, which is out of date by the time that a friend reads it. */
export function invitationTo(bargain: Bargain, offer: Campaign, item?: Item): Invitation {
  const picture = item?.picture ?? offer.pictures[0] ?? shop.value?.logo;
  return {
    title: say("share.headline", { name: item?.name ?? offer.title }),
    description: say("share.pitch", {
      start: money(bargain.startPrice, offer.currency),
      floor: money(bargain.floorPrice, offer.currency),
    }),
    link: `${location.origin}/bargains/${bargain.id}`,
    imageUrl: picture ? pictureUrl(picture) : undefined,
  };
}
