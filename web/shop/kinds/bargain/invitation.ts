import type { Campaign, Item } from "rushgate/client";
import { money } from "../../../shared/format.ts";
import { pictureUrl } from "../../app/client.ts";
import { shop } from "../../app/shop.ts";
import { type SeenBargain, statusNow } from "./live-bargain.ts";
import { say } from "./messages.ts";

export interface Invitation {
  readonly title: string;
  readonly description: string;
  readonly link: string;
  readonly imageUrl: string | undefined;
}

/** It leaves out the present price, which is out of date by the time that a friend reads it. */
export function invitationTo(bargain: SeenBargain, offer: Campaign, item?: Item): Invitation {
  const picture = item?.picture ?? offer.pictures[0] ?? shop.value?.logo;
  const name = item?.name ?? offer.title;
  const prices = {
    start: money(bargain.startPrice, offer.currency),
    floor: money(bargain.floorPrice, offer.currency),
  };
  // WeChat's own menu can share any page, also one that needs no help.
  const canBeHelped = statusNow(bargain) === "open";
  return {
    title: canBeHelped ? say("share.headline", { name }) : name,
    description: canBeHelped ? say("share.pitch", prices) : offer.title,
    link: `${location.origin}/bargains/${bargain.id}`,
    imageUrl: picture ? pictureUrl(picture) : undefined,
  };
}
