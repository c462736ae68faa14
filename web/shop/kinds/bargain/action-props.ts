import type { Campaign } from "rushgate/client";
import type { SeenBargain } from "./live-bargain.ts";

/** The page gives the same to its owner's actions and to a friend's. */
export interface ActionProps {
  bargain: SeenBargain;
  offer: Campaign;
  isOpen: boolean;
  isBlocked: boolean;
  refresh: () => Promise<void>;
}
